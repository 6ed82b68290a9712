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

/** Gives AC and the saves their names in `RISES`. */
const statisticOf = (selector: string): string =>
  selector === "ac" ? "defense" : selector.replace(/^(saving-throw|fortitude|reflex|will)$/, "saves");

/** Nothing where the selector spans statistics whose potency differs. */
const potencyOf = (statistic: string, { level }: Pc, skills: SkillPotency): number | undefined =>
  statistic === "defense" || statistic === "saves" || statistic === "perception"
    ? bonusAt(RISES[statistic], level)
    : skills[statistic];

/**
 * Lets an item bonus past the system's suppression, so that it and potency give the higher of the two. Usually it just
 * becomes a potency bonus. Where it must go on competing with another item bonus (the `contested` statistics), it
 * stays one, and the potency is taken out of it.
 */
function keepBonus(actor: Pc, rule: FlatModifier, skills: SkillPotency, contested: readonly string[]): void {
  const kept = config().abp.keepItemBonuses;
  const keepsAll = keepsBonusOf(kept, rule.item);
  if (keepsAll) Object.assign(rule, { fromEquipment: false, type: "potency" });
  rule.selector = rule.selector.filter((selector) => {
    const statistic = statisticOf(selector);
    const potency = isSpeed(selector)
      ? (keepsAll || kept.includes("speed")) && 0
      : keepsAll && contested.includes(statistic) && potencyOf(statistic, actor, skills);
    if (typeof potency !== "number") return true;
    const name = rule.label.replace(/^[^:]+:\s*/, "");
    const label = potency ? t("abp.modifier.kept", { name }) : name;
    const modifier = Math.max(Number(rule.resolveValue(rule.value)) - potency, 0);
    const source = { slug: rule.slug ?? name, predicate: rule.predicate, rule };
    pushModifier(actor, [selector], { ...source, label, modifier, type: "item" });
    return false;
  });
}

/** Settles what items, effects and custom modifiers give beside potency. Call before their rules take effect. */
export function reconcileOtherBonuses(actor: Pc, skills: SkillPotency): void {
  const kept = config().abp.keepItemBonuses;
  const suppressed: FlatModifier[] = [];
  const contested = ["defense"];
  for (const modifier of handEnteredModifiers(actor)) modifier.type = "potency";
  for (const rule of actor.rules as (FlatModifier & DamageDice)[]) {
    const { key } = rule;
    if (key !== "FlatModifier" && key !== "DamageDice") continue;
    const { item } = rule;
    rule.ignored ||= isRivalProgression(item) || (!!rule.diceNumber && losesDice(kept, item));
    if (rule.ignored || key === "DamageDice") continue;
    const isItemBonus = rule.type === "item" && !String(rule.value).startsWith("-");
    if (isItemBonus && (rule.fromEquipment &&= isEquipment(item))) suppressed.push(rule);
    else if (isHandEntered(rule)) rule.type = "potency";
    else if (isItemBonus) contested.push(...rule.selector.map(statisticOf));
  }
  if (kept.length > 0) for (const rule of suppressed) keepBonus(actor, rule, skills, contested);
}
