import type { Json } from "../../../rules/json";
import { text, type Label } from "../../../rules/text";
import { skillName } from "../labels";
import type { Statistic } from "../system";
import { skillSlug, type Pc } from "./progression";

export const skillLabel = (actor: Pc, skill: Json): Label => skillName(String(skill), actor) ?? text("abp.lostSkill");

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
