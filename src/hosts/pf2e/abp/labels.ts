import type { Json } from "../../../rules/json";
import { text, type Label } from "../../../rules/text";
import { pf2eConfig } from "../access";
import type { Attribute, Statistic } from "../system";
import { skillSlug, type Pc } from "./progression";

export function skillLabel(actor: Pc, skill: Json): Label {
  const key = String(skill);
  const { skills } = pf2eConfig();
  const label = Object.hasOwn(skills, key) && skills[key]?.label;
  return label ? game.i18n.localize(label) : (actor.items.get(key)?.name ?? text("abp.lostSkill"));
}

export function attributeLabel(attribute: Json): string {
  const { abilities } = pf2eConfig();
  const key = String(attribute);
  return Object.hasOwn(abilities, key) ? game.i18n.localize(abilities[key as Attribute]) : key;
}

export const skillStatistic = (actor: Pc, skill: string): Statistic | undefined =>
  actor.skills[skillSlug(actor, skill)];

/** A skill's modifier if its skill potency were `bonus`. A potency bonus from elsewhere may be the higher one. */
export function modifierWith(statistic: Statistic, bonus: number): number {
  const potencies = statistic.check.modifiers.filter(({ type, ignored }) => type === "potency" && !ignored);
  const best = (modifiers: typeof potencies) => Math.max(0, ...modifiers.map(({ modifier }) => modifier));
  return (
    statistic.mod - best(potencies) + Math.max(bonus, best(potencies.filter(({ slug }) => slug !== "skill-potency")))
  );
}
