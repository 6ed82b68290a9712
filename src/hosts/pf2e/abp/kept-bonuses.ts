import { config } from "../../../foundry/config";
import { t } from "../../../foundry/i18n";
import { bonusAt, RISES } from "../../../rules/pf2e/abp/table";
import { pf2e, pushModifier } from "../access";
import { isBomb, isSpeed, keepsBonusOf } from "./item-bonuses";
import type { Pc } from "./progression";
import type { FlatModifier } from "./system";

/** The potency that the module has given, by the domain of its statistic. */
export type PotencyByDomain = Readonly<Record<string, number>>;

const NATIVE_POTENCY = {
  ac: RISES.defense,
  perception: RISES.perception,
  fortitude: RISES.saves,
  reflex: RISES.saves,
  will: RISES.saves,
  "strike-attack-roll": RISES.attack,
};

/** Has each statistic take its own potency out of an item bonus. Applying it twice changes nothing. */
function subtractPotency(actor: Pc, ours: PotencyByDomain, slug: string, name: string, bonus: number): void {
  const native = Object.entries(NATIVE_POTENCY).map(
    ([domain, rises]) => [domain, bonusAt(rises, actor.level)] as const,
  );
  const relabel = t("abp.modifier.kept", { name });
  for (const [domain, potency] of [...Object.entries(ours), ...native]) {
    const getNewValue = (value: number): number => Math.min(value, Math.max(bonus - potency, 0));
    for (const side of potency ? ["", "-check", "-dc"] : [])
      (actor.synthetics.modifierAdjustments[domain + side] ??= []).push({ slug, relabel, getNewValue, test: Boolean });
  }
}

/**
 * Lets the item bonuses that house rules keep past the system's suppression, so that each gives the higher of itself
 * and potency. Usually they just become potency bonuses. Where they must go on competing with another item bonus, such
 * as armor's or a spell's, they stay item bonuses and the potency is taken out of them.
 */
export function keepBonuses(actor: Pc, rules: FlatModifier[], potency: PotencyByDomain, hasRival: boolean): void {
  const kept = config().abp.keepItemBonuses;
  const isContested =
    hasRival || rules.some(({ item, selector }) => selector.includes("ac") && keepsBonusOf(kept, item));
  const type = isContested ? "item" : "potency";
  for (const rule of rules) {
    const isKept = keepsBonusOf(kept, rule.item);
    const speeds = isKept || kept.includes("speed") ? rule.selector.filter(isSpeed) : [];
    if (!isKept && speeds.length === 0) continue;
    const label = rule.label.replace(/^[^:]+:\s*/, "");
    const modifier = Number(rule.resolveValue(rule.value));
    // One item can give several bonuses under one name, and adjustments go by slug.
    const slug = (rule.slug ??= pf2e().system.sluggify(`${label} ${modifier}`));
    const source = { slug, label, predicate: rule.predicate, rule };
    pushModifier(actor, speeds, { ...source, modifier, type: "item" });
    if (!isKept) continue;
    Object.assign(rule, { fromEquipment: false, type, selector: rule.selector.filter((name) => !isSpeed(name)) });
    if (isContested) subtractPotency(actor, potency, slug, label, modifier);
  }
  for (const bomb of actor.itemTypes.weapon) {
    const modifier = bomb.system.bonus.value;
    if (!isBomb(bomb) || !modifier || !keepsBonusOf(kept, bomb)) continue;
    const [slug, label] = [`bomb-bonus-${modifier}`, t("abp.modifier.bomb-bonus")];
    pushModifier(actor, [`${bomb.id}-attack`], { slug, label, modifier, type });
    if (isContested) subtractPotency(actor, {}, slug, label, modifier);
  }
}
