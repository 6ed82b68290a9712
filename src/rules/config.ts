import * as v from "valibot";
import { isRecord } from "./json";
import { tiersSettings } from "./nimble/settings";
import { abpSettings } from "./pf2e/abp/settings";
import { freeArchetypeSettings } from "./pf2e/free-archetype/settings";
import { levelZeroSettings } from "./pf2e/level-zero/settings";
import { noLevelSettings } from "./pf2e/no-level/settings";
import { FORMAT_VERSION } from "./progression/ledger";
import { group, integer, metaOf, words, type Field, type ValuesOf } from "./settings/fields";
import { twentySidedSettings } from "./twenty-sided/settings";

export const VARIANT_SETTINGS = {
  abp: abpSettings,
  freeArchetype: freeArchetypeSettings,
  levelZero: levelZeroSettings,
  noLevel: noLevelSettings,
  tiers: tiersSettings,
  twentySided: twentySidedSettings,
};

export type VariantKey = keyof typeof VARIANT_SETTINGS;

export type Config = ValuesOf<typeof VARIANT_SETTINGS> & { version: number; notes: string };

type Patch<Value> = Value extends readonly unknown[] ? Value : { [Key in keyof Value]?: Patch<Value[Key]> };
export type ConfigPatch = Patch<Config>;

export const configSchema: Field<Config> = group({
  version: integer(FORMAT_VERSION, 1, FORMAT_VERSION),
  notes: words(),
  ...VARIANT_SETTINGS,
});

export interface SettingFault {
  /** Of the setting that holds the fault: "abp.propertyRunes". */
  readonly path: string;
  readonly issue: v.BaseIssue<unknown>;
}

/** Reads stored settings. A setting that cannot be read takes its default, and its neighbours stand. */
export function readConfig(stored: unknown): { config: Config; faults: SettingFault[] } {
  const faults: SettingFault[] = [];
  function read(field: Field, raw: unknown, path: string[]): unknown {
    const { kind, fields = {} } = metaOf(field);
    if (path.length < 2 && kind === "group" && isRecord(raw)) {
      return Object.fromEntries(Object.entries(fields).map(([key, sub]) => [key, read(sub, raw[key], [...path, key])]));
    }
    const { success, output, issues } = v.safeParse(field, raw);
    if (success) return output;
    faults.push({ path: path.join("."), issue: issues[0] });
    return v.parse(field, undefined);
  }
  return { config: read(configSchema, stored, []) as Config, faults };
}
