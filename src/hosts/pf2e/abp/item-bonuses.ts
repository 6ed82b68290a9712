import type { AbpConfig } from "../../../rules/pf2e/abp/settings";
import type { Pf2eItem, PhysicalItem } from "../system";
import type { Effect, Weapon } from "./system";

type Kept = AbpConfig["keepItemBonuses"];

const MAGICAL = /:(magical|arcane|divine|occult|primal)$/;

export const isBomb = ({ system: { group, traits } }: Weapon): boolean =>
  group === "bomb" || group === "grenade" || traits.value.includes("bomb");

export const isSpeed = (selector: string): boolean => /speeds?$/.test(selector);

/** The system takes every item bonus for equipment's unless its data says otherwise, which homebrew seldom does. */
export const isEquipment = (item: Pf2eItem): boolean =>
  item.type === "effect"
    ? !/^(spell.effect|stance)|\.feat-effects\./i.test(`${item.slug ?? item.name} ${item.sourceId}`)
    : item.isOfType("physical");

/** Whether a house rule keeps the item bonuses that come from this item or effect. */
export function keepsBonusOf(kept: Kept, item: Pf2eItem): boolean {
  let { isAlchemical, isMagical } = item as Partial<PhysicalItem>;
  if (item.type === "effect") {
    // An effect knows its item only if it came from a chat card. Failing that, its name has to tell.
    const origin = (item as Effect).system.context?.origin.rollOptions?.filter((one) => one.includes(":item:")) ?? [];
    isAlchemical = /alchemical|mutagen|elixir/i.test([item.slug, item.name, ...origin].join());
    isMagical = origin.length === 0 || origin.some((one) => MAGICAL.test(one));
  }
  return isAlchemical ? kept.includes("alchemical") : !isMagical && kept.includes("nonMagical");
}

/** A permanent magic item with extra damage dice of its own. Ammunition lends rules to a weapon, but not stored ones. */
export function losesDice(kept: Kept, item: Pf2eItem): boolean {
  const { traits, rules } = item._source.system;
  return (
    !kept.includes("damageDice") &&
    rules.some(({ key, diceNumber }) => key === "DamageDice" && diceNumber) &&
    item.isOfType("physical") &&
    (item as PhysicalItem).isMagical &&
    !traits?.value?.includes("consumable")
  );
}
