import { config } from "../../../foundry/config";
import { t } from "../../../foundry/i18n";
import { bonusAt, RISES } from "../../../rules/pf2e/abp/table";
import { pushModifier } from "../access";
import { isEquipment, isSpeed, keepsBonusOf, losesDice } from "./item-bonuses";
import { handEnteredModifiers, isHandEntered, isRivalProgression } from "./overlaps";
import type { Pc } from "./progression";
import type { DamageDice, FlatModifier } from "./system";

/** Skill potency by the slug of the skill's statistic. */
export type SkillPotency = Readonly<Record<string, number>>;

const statisticOf = (selector: string): string => selector.replace(/^(fortitude|reflex|will)$/, "saving-throw");

/**
 * Lets an item bonus past the system's suppression, so that it and potency give the higher of the two. Usually it just
 * becomes a potency bonus. Where it must go on competing with another item bonus (the `contested` statistics), it
 * stays one, and the potency is taken out of it.
 */
function keepBonus(actor: Pc, rule: FlatModifier, skills: SkillPotency, contested: readonly string[]): void {
  const { level } = actor;
  const potencies: SkillPotency = {
    ac: bonusAt(RISES.defense, level),
    "saving-throw": bonusAt(RISES.saves, level),
    perception: bonusAt(RISES.perception, level),
    ...skills,
  };
  const { item, label, value, predicate } = rule;
  const keepsAll = keepsBonusOf(config().abp.keepItemBonuses, item);
  const keepsSpeed = keepsAll || config().abp.keepItemBonuses.includes("speed");
  rule.selector = rule.selector.filter((selector) => {
    const statistic = statisticOf(selector);
    const potency = isSpeed(selector)
      ? keepsSpeed && 0
      : keepsAll && contested.includes(statistic) && potencies[statistic];
    if (typeof potency !== "number") return true;
    const modifier = Math.max(Number(rule.resolveValue(value)) - potency, 0);
    const name = label.replace(/^[^:]+:\s*/, "");
    const data = { slug: rule.slug ?? name, label: potency ? t("abp.modifier.kept", { name }) : name, predicate, rule };
    pushModifier(actor, [selector], { ...data, modifier, type: "item" });
    return false;
  });
  if (keepsAll) Object.assign(rule, { fromEquipment: false, type: "potency" });
}

/** Settles what items, effects and custom modifiers give beside potency. Call before their rules take effect. */
export function reconcileOtherBonuses(actor: Pc, skills: SkillPotency): void {
  const kept = config().abp.keepItemBonuses;
  const suppressed: FlatModifier[] = [];
  const contested = ["ac"];
  for (const modifier of handEnteredModifiers(actor)) modifier.type = "potency";
  for (const rule of actor.rules as (FlatModifier & DamageDice)[]) {
    const { key, item } = rule;
    if (key === "DamageDice") rule.ignored ||= isRivalProgression(item) || (!!rule.diceNumber && losesDice(kept, item));
    if (key !== "FlatModifier" || (rule.ignored ||= isRivalProgression(item))) continue;
    const isItemBonus = rule.type === "item" && !String(rule.value).startsWith("-");
    if (isItemBonus && (rule.fromEquipment &&= isEquipment(item))) suppressed.push(rule);
    else if (isHandEntered(rule)) rule.type = "potency";
    else if (isItemBonus) contested.push(...rule.selector.map(statisticOf));
  }
  if (kept.length > 0) for (const rule of suppressed) keepBonus(actor, rule, skills, contested);
}
