import { configSchema, type Config } from "../config";
import { isRecord, sameJson } from "../json";
import { refuse } from "../text";
import { parseOrRefuse } from "./faults";
import { metaOf, type Field } from "./fields";

/** Groups merge. Anything else is replaced whole, so that a row or a key can be removed. */
export function mergePatch(base: unknown, patch: unknown, field: Field | undefined = configSchema): unknown {
  const { kind, fields } = metaOf(field);
  if (kind !== "group" || !isRecord(patch)) return patch;
  const start = isRecord(base) ? base : {};
  const changed = Object.entries(patch)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]): [string, unknown] => {
      const member = fields && Object.hasOwn(fields, key) ? fields[key] : undefined;
      return [key, member ? mergePatch(start[key], value, member) : value];
    });
  return { ...start, ...Object.fromEntries(changed) };
}

/** The settings with the patch applied, or a `Refusal` that names the path of the first bad value. */
export function patchedConfig(config: Config, patch: unknown): Config {
  if (!isRecord(patch)) refuse("settings.notAnObject");
  return parseOrRefuse(configSchema, mergePatch(config, patch));
}

export interface SettingChange {
  /** `["abp", "propertyRunes"]`, or `["notes"]`. */
  readonly path: readonly string[];
  readonly field: Field;
  readonly from: unknown;
  readonly to: unknown;
}

export function settingChanges(from: Config, to: Config): SettingChange[] {
  function compare(field: Field, left: unknown, right: unknown, path: string[]): SettingChange[] {
    if (sameJson(left, right)) return [];
    if (path.length === 2 || !isRecord(left) || !isRecord(right)) return [{ path, field, from: left, to: right }];
    return Object.entries(metaOf(field).fields ?? {}).flatMap(([key, member]) =>
      compare(member, left[key], right[key], [...path, key]),
    );
  }
  return compare(configSchema, from, to, []);
}

export function defaultConfig(): Config {
  return parseOrRefuse(configSchema, {});
}
