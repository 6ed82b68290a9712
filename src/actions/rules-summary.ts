import { describeChange } from "./describe-settings";
import { t } from "../foundry/i18n";
import type { Config, VariantKey } from "../rules/config";
import { metaOf } from "../rules/settings/fields";
import { defaultConfig, settingChanges } from "../rules/settings/patch";

export interface RulesSummary {
  readonly notes: string;
  readonly variants: {
    name: string;
    purpose: string;
    trial: boolean;
    /** The settings that differ from their defaults. */
    settings: { label: string; value: string; tag?: string }[];
  }[];
}

export function rulesSummary(settings: Config, variants: readonly VariantKey[]): RulesSummary {
  const changes = settingChanges(defaultConfig(), settings);
  return {
    notes: settings.notes,
    variants: variants.map((variant) => ({
      name: t(`${variant}.name`),
      purpose: t(`${variant}.purpose`),
      trial: settings[variant].state === "trial",
      settings: changes
        .filter(({ path }) => path[0] === variant && path[1] !== "state")
        .map((change) => {
          const { label, to } = describeChange(change);
          const { section } = metaOf(change.field);
          return { label, value: to, tag: section && t(`tableRules.tags.${section}`) };
        }),
    })),
  };
}
