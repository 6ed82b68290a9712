import type { TiersConfig } from "./settings";
import { capped, FIFTH_TIER, FLAWED, tierBonus } from "./tiers";

/** `count` dice of which the highest is kept, added or (sign −1) subtracted. */
export interface TierDie {
  sign: 1 | -1;
  count: number;
  faces: number;
}

/** Trained to Savant. */
const TIER_DICE = ["1d4", "1d8", "1d12", "2d12"];

export function tierDie(config: TiersConfig, rank: number): TierDie | undefined {
  const die = rank === FIFTH_TIER ? config.fifthTierDie : TIER_DICE[Math.abs(rank) - 1];
  if (!die) return undefined;
  const [count = 1, faces = 1] = die.split("d").map(Number);
  return { sign: rank === FLAWED ? -1 : 1, count, faces };
}

/** "1d8", "-1d4" or "2d12kh". Nimble spells its own keep-highest modifier "khn". */
export const dieFormula = ({ sign, count, faces }: TierDie, keep = "kh"): string =>
  `${sign < 0 ? "-" : ""}${count}d${faces}${count > 1 ? keep : ""}`;

export interface SkillParts {
  stat: number;
  rank: number;
  /** Backgrounds, boons, items and the GM's adjustment. */
  flat?: number;
}

/** What is added to the d20. */
export interface CheckTerms {
  bonus: number;
  /** Only under Dicey Proficiency, where it takes the place of the tier's share of `bonus`. */
  die?: TierDie;
  /** How much the cap took off `bonus`; 0 or more. */
  capCut: number;
}

export function checkTerms(config: TiersConfig, { stat, rank, flat = 0 }: SkillParts): CheckTerms {
  const uncapped = stat + flat + (config.dicey ? 0 : tierBonus(rank));
  const bonus = capped(config, uncapped);
  return { bonus, die: config.dicey ? tierDie(config, rank) : undefined, capCut: uncapped - bonus };
}
