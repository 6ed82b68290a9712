import { config } from "../../../foundry/config";
import { keepBonuses, type PotencyByDomain } from "./kept-bonuses";
import { isEquipment, losesDice } from "./item-bonuses";
import { customModifiers, handEnteredModifiers, isHandEntered, isRivalProgression } from "./overlaps";
import type { Pc } from "./progression";
import type { DamageDice, FlatModifier } from "./system";

/** Settles what items, effects and custom modifiers give beside potency. Call before their rules take effect. */
export function reconcileOtherBonuses(actor: Pc, potency: PotencyByDomain): void {
  const kept = config().abp.keepItemBonuses;
  const suppressed: FlatModifier[] = [];
  for (const modifier of handEnteredModifiers(actor)) modifier.type = "potency";
  let hasRival = false;
  for (const rule of actor.rules as (FlatModifier & DamageDice)[]) {
    const { key } = rule;
    if (key !== "FlatModifier" && key !== "DamageDice") continue;
    const { item } = rule;
    rule.ignored ||= isRivalProgression(item) || (!!rule.diceNumber && losesDice(kept, item));
    if (rule.ignored || key === "DamageDice") continue;
    const isItemBonus = rule.type === "item" && !String(rule.value).startsWith("-");
    if (isItemBonus && (rule.fromEquipment &&= isEquipment(item))) suppressed.push(rule);
    else if (isHandEntered(rule)) rule.type = "potency";
    else hasRival ||= isItemBonus;
  }
  if (kept.length > 0)
    keepBonuses(actor, suppressed, potency, hasRival || customModifiers(actor).some(({ type }) => type === "item"));
}
