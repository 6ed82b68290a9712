import * as v from "valibot";
import { VARIANT_SETTINGS, type ConfigPatch, type VariantKey } from "../config";
import { metaOf } from "./fields";

/** Every ruling and house rule at its default. Switches, main options and the GM's own data are left alone. */
function asPublished(variants: readonly VariantKey[]): ConfigPatch {
  const defaultsOf = (variant: VariantKey): object =>
    Object.fromEntries(
      Object.entries(metaOf(VARIANT_SETTINGS[variant]).fields ?? {})
        .filter(([, field]) => ["ruling", "house"].includes(metaOf(field).section ?? ""))
        .map(([name, field]) => [name, v.parse(field, undefined)]),
    );
  return Object.fromEntries(variants.map((variant) => [variant, defaultsOf(variant)]));
}

const CASTER_LEVELS = [3, 11, 17];

/** The presets that a system with these variants can use, by name. */
export function presetsFor(variants: readonly VariantKey[]): Map<string, ConfigPatch> {
  const all: Record<string, ConfigPatch> = {
    asPublished: asPublished(variants),
    casterFriendly: {
      abp: {
        state: "on",
        extraPotency: [
          { target: "spellAttack", levels: CASTER_LEVELS },
          { target: "impulseAttack", levels: CASTER_LEVELS },
        ],
        keepItemBonuses: ["alchemical"],
      },
    },
    gritty: { levelZero: { state: "on" }, noLevel: { state: "on" } },
  };
  const canRun = (patch: ConfigPatch): boolean =>
    Object.keys(patch).every((key) => variants.includes(key as VariantKey));
  return new Map(Object.entries(all).filter(([, patch]) => canRun(patch)));
}
