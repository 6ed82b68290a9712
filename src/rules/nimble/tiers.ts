import { range, sum } from "../numbers";
import { text, type Label } from "../text";
import type { TiersConfig } from "./settings";

export const FLAWED = -1;
export const UNTRAINED = 0;
export const TRAINED = 1;
export const EXPERT = 2;
export const SAVANT = 4;
export const FIFTH_TIER = 5;

export const tierName = (config: TiersConfig, rank: number): Label =>
  (rank === FIFTH_TIER && config.fifthTierName) || text(`tiers.rank.${rank + 1}`);

export const topRank = (config: TiersConfig): number => (config.fifthTier ? FIFTH_TIER : SAVANT);

/** Picks and point buy, each with skills or with Facets, keep separate histories. */
export const modeOf = (config: TiersConfig): string =>
  (config.pointBuy ? "points" : "picks") + (config.facets ? "Facets" : "");

export const tierBonus = (rank: number): number => 2 * rank;

/** Price and trainers stand in for gates, so by default either one lifts them. */
export const gatesApply = (config: TiersConfig): boolean =>
  config.gates === "auto" ? !config.pointBuy && !config.training : config.gates === "on";

/** The lowest level at which a rank is open. */
export function gateLevel(config: TiersConfig, rank: number): number {
  const { expert, master, savant } = config.gateLevels;
  return (gatesApply(config) && [expert, master, savant, config.fifthTierGate][rank - EXPERT]) || 1;
}

/** Limits a skill's flat bonus: stat, tier and other bonuses together. */
export const capped = (config: TiersConfig, bonus: number): number =>
  config.skillCap === "none" ? bonus : Math.min(bonus, config.skillCap + tierBonus(topRank(config) - SAVANT));

/** What the step up to `rank` takes from the budget, and what stepping back down returns. */
export const stepCost = (config: TiersConfig, rank: number): number => (config.pointBuy ? Math.max(1, rank) : 1);

/** Increases, or points under point buy, that reaching `level` gives. Level 1 gives the starting picks instead. */
export function levelIncome(config: TiersConfig, level: number): number {
  if (config.pointBuy) return level === 1 ? config.startingPoints : level < config.doubleFrom ? 1 : 2;
  return Number(level > 1 && level % config.increaseEvery === 0);
}

/** Whether a level offers a swap or, under point buy, one step of unlearning. */
export const allowsSwap = (config: TiersConfig, level: number): boolean =>
  level > 1 && (level % 2 === 1 || (config.pointBuy && config.unlearn === "everyLevel"));

export const pointsEarned = (config: TiersConfig, level: number): number =>
  config.pointBuy ? sum(range(1, level).map((at) => levelIncome(config, at))) : 0;
