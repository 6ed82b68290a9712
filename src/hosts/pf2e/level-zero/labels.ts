import type { HostActor } from "../../../foundry/documents";
import { t } from "../../../foundry/i18n";
import type { Build } from "../../../rules/pf2e/level-zero/build";
import { ANY_SKILL, TRADITIONS } from "../../../rules/pf2e/level-zero/classes";
import { pf2eConfig } from "../access";
import { nameFromSlug, skillName, systemName } from "../labels";
import type { NoviceConfig } from "./system";

/** For a skill's key, a Lore's slug or item id, or a cell of the class table. */
export function skillLabel(skill: string, actor?: HostActor): string {
  if (skill === ANY_SKILL) return t("levelZero.anySkill");
  const names = skill.split("/").map((key) => skillName(key, actor) ?? nameFromSlug(key));
  return game.i18n.getListFormatter({ type: "disjunction" }).format(names);
}

export function weaponLabel(base: string): string {
  return systemName((pf2eConfig() as Partial<NoviceConfig>).baseWeaponTypes ?? {}, base) ?? nameFromSlug(base);
}

export function traditionLabel(tradition: string): string {
  const isKnown = TRADITIONS.some((known) => known === tradition);
  return isKnown ? t(`levelZero.settings.classes.fields.tradition.options.${tradition}`) : tradition;
}

export function stageLabel({ stage, apprentice }: Build): string {
  return apprentice ? t("levelZero.stages.apprenticed", { name: apprentice.name }) : t(`levelZero.stages.${stage}`);
}
