import * as v from "valibot";
import { range, sum } from "../../numbers";
import { MOST_CHARACTERS } from "../../settings/fields";
import { characterLevelField } from "./fields";
import { levelTreasure, type LevelTreasure, type TreasureRules } from "./treasure-table";

export const TREASURE_KINDS = ["currency", "consumable", "permanent"] as const;
export type TreasureKind = (typeof TREASURE_KINDS)[number];

export const AWARD = {
  gp: v.pipe(v.number(), v.minValue(0.01), v.maxValue(100_000_000)),
  /** The party's level when it was found. */
  level: characterLevelField,
  kind: v.optional(v.picklist(TREASURE_KINDS), "currency"),
  note: v.optional(v.pipe(v.string(), v.maxLength(MOST_CHARACTERS)), ""),
};

export interface Award {
  readonly gp: number;
  readonly level: number;
  readonly kind: TreasureKind;
}

export interface Campaign {
  /** The first level that is tracked. */
  readonly startLevel: number;
  readonly partyLevel: number;
  readonly partySize: number;
  /** The way to the next level, from 0 to 1. */
  readonly progress: number;
  readonly awards: readonly Award[];
}

export interface LevelRow {
  readonly level: number;
  /** For the whole level. */
  readonly budget: number;
  /** The part of the budget that is due by now. */
  readonly expected: number;
  readonly awarded: number;
}

export interface Drift {
  readonly expected: number;
  readonly awarded: number;
  /** A percentage to one decimal place. Null while nothing is expected. */
  readonly drift: number | null;
  readonly flagged: boolean;
  /** The gp to hand out, or to hold back if it is negative, to meet the expected total. */
  readonly correction: number;
  readonly levels: readonly LevelRow[];
}

export function toCopper(gp: number): number {
  return Math.round(gp * 100) / 100;
}

export function countsTowardsDrift({ kind }: Award, { counts }: LevelTreasure): boolean {
  return counts === "all" || counts === kind;
}

export function treasureDrift(
  { startLevel, partyLevel, partySize, progress, awards }: Campaign,
  rules: TreasureRules,
): Drift {
  const lastLevel = awards.reduce((highest, { level }) => Math.max(highest, level), Math.max(partyLevel, startLevel));
  const levels = range(startLevel, lastLevel).map((level): LevelRow => {
    const treasure = levelTreasure(level, partySize, rules);
    const due = level === partyLevel ? progress : Number(level < partyLevel);
    const counted = awards.filter((award) => award.level === level && countsTowardsDrift(award, treasure));
    const budget = treasure.tracked;
    return { level, budget, expected: toCopper(budget * due), awarded: toCopper(sum(counted.map(({ gp }) => gp))) };
  });
  const expected = toCopper(sum(levels.map((row) => row.expected)));
  const awarded = toCopper(sum(levels.map((row) => row.awarded)));
  const correction = toCopper(expected - awarded);
  if (expected === 0) return { expected, awarded, drift: null, flagged: false, correction: 0, levels };
  const drift = Math.round((-1000 * correction) / expected) / 10 + 0;
  return {
    expected,
    awarded,
    drift,
    flagged: Math.abs(correction) * 100 > rules.driftThreshold * expected,
    correction,
    levels,
  };
}

/** How far a party is towards its next level. Each character stands at their level plus their share of its XP. */
export function partyProgress(partyLevel: number, standings: readonly number[]): number {
  const mean = standings.length > 0 ? sum(standings) / standings.length : partyLevel;
  return Math.min(Math.max(mean - partyLevel, 0), 1);
}
