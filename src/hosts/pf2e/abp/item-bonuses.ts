import type { AbpConfig } from "../../../rules/pf2e/abp/settings";
import type { Pf2eItem, PhysicalItem } from "../system";
import type { Effect } from "./system";

const MAGICAL = /:(magical|arcane|divine|occult|primal)$/;

export const isSpeed = (selectors: readonly string[]): boolean => selectors.every((one) => /speeds?$/.test(one));

/** Whether a house rule keeps an item bonus that comes from this item or effect. */
export function isKept(kept: AbpConfig["keepItemBonuses"], item: Pf2eItem, selectors: readonly string[]): boolean {
  if (kept.includes("speed") && isSpeed(selectors)) return true;
  let { isAlchemical, isMagical = true } = item as Partial<PhysicalItem>;
  if (item.type === "effect") {
    // An effect knows its item only if it came from a chat card. Failing that, its name has to tell.
    const origin = (item as Effect).system.context?.origin.rollOptions?.filter((one) => one.includes(":item:")) ?? [];
    isAlchemical = /alchemical|mutagen|elixir/i.test([item.slug, item.name, ...origin].join());
    isMagical = origin.length > 0 ? origin.some((one) => MAGICAL.test(one)) : !isAlchemical;
  }
  return (!!isAlchemical && kept.includes("alchemical")) || (!isMagical && kept.includes("nonMagical"));
}
