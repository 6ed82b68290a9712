import { sum, TOP_LEVEL } from "../numbers";
import type { Ledger } from "../progression/ledger";
import { replay } from "../progression/replay";
import { text, type Text } from "../text";
import { earnedMoves } from "./moves";
import { firstChoiceId } from "./plan";
import { tiersRules, type TiersFacts } from "./progression";
import type { TiersConfig } from "./settings";
import { adoptRanks, findAncestry, raise, raiseRefusal, rankIn, startingSpread, type Spread } from "./spread";
import { FLAWED, pointsEarned } from "./tiers";

export type Ranks = Readonly<Record<string, number>>;

/** What adoption needs to know. `rewards` counts the GM's extra increases or points. */
export interface Adopter extends TiersFacts {
  readonly rewards?: number;
}

/** The hero's ancestry tiers, with the whole budget in `points`. */
function blankSpread(config: TiersConfig, { level, traits = [], rewards = 0 }: Adopter): Spread {
  const ancestry = findAncestry(config, traits);
  // Starting picks never stack, even at a table that has lifted the gates.
  const rules: TiersConfig = level === 1 && !config.pointBuy ? { ...config, gates: "on" } : config;
  const spread = startingSpread(rules, level, [], ancestry);
  const income = config.pointBuy ? rewards + pointsEarned(config, level) : 0;
  spread.points = income + earnedMoves(spread, ancestry?.extraPicks ?? 0, rewards).length;
  return spread;
}

const openSkills = (spread: Spread): string[] =>
  spread.points < 1 ? [] : Object.keys(spread.ranks).filter((skill) => !raiseRefusal(spread, skill, true));

export interface Review {
  /** Tiers, or points under point buy, that the spread leaves over. */
  readonly left: number;
  /** Why the spread breaks the budget, a gate or an ancestry. */
  readonly illegal?: Text;
  /** Why it cannot be accepted: it is illegal, or leaves tiers unplaced. Points may be saved. */
  readonly refusal?: Text;
}

/** Skills that `ranks` leaves out stay as the ancestry has them. */
export function reviewSpread(config: TiersConfig, hero: Adopter, ranks: Ranks): Review {
  const spread = blankSpread(config, hero);
  const illegal = adoptRanks(spread, ranks);
  const left = spread.points;
  const unplaced = !config.pointBuy && openSkills(spread).length > 0;
  return { left, illegal, refusal: illegal ?? (unplaced ? text("tiers.refusal.unplaced", { left }) : undefined) };
}

/**
 * Shares the hero's tiers out in proportion to `points`, as far as the gates allow. Ties, and tiers left over, go to
 * the lower skill and then to the better stat. A negative share keeps a Flaw, where the hero may have one.
 */
export function proposeSpread(config: TiersConfig, hero: Adopter, points: Ranks, stats: Ranks = {}): Ranks {
  const spread = blankSpread(config, hero);
  const flaw = Object.keys(points).find((skill) => points[skill] === FLAWED);
  if (flaw) adoptRanks(spread, { [flaw]: FLAWED });
  const granted = { ...spread.ranks };
  const gained = (skill: string) => rankIn(spread, skill) - (granted[skill] ?? 0);
  const claim = (skill: string) => (points[skill] ?? 0) / (gained(skill) + 1);
  const byNeed = (a: string, b: string) =>
    claim(b) - claim(a) || gained(a) - gained(b) || (stats[b] ?? 0) - (stats[a] ?? 0);
  for (let skill; (skill = openSkills(spread).sort(byNeed)[0]);) raise(spread, skill);
  return spread.ranks;
}

/**
 * The tiers, beyond the ancestry's, that the hero chose under the other way of advancing or at a level since lost.
 * The more recent of the two counts.
 */
export function earlierTiers(config: TiersConfig, facts: TiersFacts, ledger: Ledger): Ranks | undefined {
  const granted = startingSpread(config, 1, [], findAncestry(config, facts.traits ?? [])).ranks;
  const [latest] = [false, true]
    .flatMap((pointBuy) => {
      const { state, steps } = replay(tiersRules, { ...config, pointBuy }, { ...facts, level: TOP_LEVEL }, ledger);
      const first = steps.find(({ choice }) => choice.id === firstChoiceId({ ...config, pointBuy }))?.entry;
      return first ? { order: first.order, ranks: state.ranks } : [];
    })
    .sort((a, b) => b.order - a.order);
  const chosen = Object.entries(latest?.ranks ?? {}).map(([key, rank]) => [key, rank - (granted[key] ?? 0)] as const);
  return latest && Object.fromEntries(chosen);
}

const CORE_STARTING_POINTS = 4;

/** The native skill points that a hero of this level would have had, less those that are stored. */
export function nativePointsOwed(level: number, stored: Ranks): number {
  return level < 1 ? 0 : Math.max(0, CORE_STARTING_POINTS + level - 1 - sum(Object.values(stored)));
}

export const CORE_SKILL_CAP = 12;

/** Places the points owed so that each skill comes as near to its tier as the core cap allows. */
export function proposePoints(owed: number, ranks: Ranks, stored: Ranks, totals: Ranks): Ranks {
  const added = Object.fromEntries(Object.keys(stored).map((skill) => [skill, 0]));
  const placed = (skill: string) => added[skill] ?? 0;
  const shortfall = (skill: string) => 2 * (ranks[skill] ?? 0) - (stored[skill] ?? 0) - placed(skill);
  for (let left = owed; left > 0; left--) {
    const [skill] = Object.keys(added)
      .filter((key) => (totals[key] ?? 0) + placed(key) < CORE_SKILL_CAP)
      .sort((a, b) => shortfall(b) - shortfall(a));
    if (skill) added[skill] = placed(skill) + 1;
  }
  return added;
}
