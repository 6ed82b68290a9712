import { range } from "../../numbers";
import { RANKS, SIMPLE_DCS } from "../ranks";
import { simpleWithoutLevel } from "./convert";

/** The system's proficiency bonuses from untrained to legendary. */
export function proficiencyBonuses(untrained: number): number[] {
  return [untrained, ...range(1, 4).map((rank) => 2 * rank)];
}

/**
 * A Treat Wounds DC without level. Where the GM's modifier is not known to have been `modifier`, the DC is read as
 * the nearest tier that the healer may attempt, and the remainder is kept.
 */
export function treatWoundsDc(dc: number, healerRank: number, modifier = 0): number {
  const tiers = RANKS.slice(1, Math.max(healerRank, 1) + 1).map((rank) => SIMPLE_DCS[rank]);
  const tier = tiers.includes(dc - modifier)
    ? dc - modifier
    : tiers.reduce((best, next) => (Math.abs(next - dc) < Math.abs(best - dc) ? next : best));
  return dc - tier + simpleWithoutLevel(tier);
}
