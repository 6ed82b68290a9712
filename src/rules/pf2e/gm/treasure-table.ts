import { TOP_LEVEL } from "../../numbers";
import { parseOrRefuse } from "../../settings/faults";
import type { AbpConfig } from "../abp/settings";
import { levelZeroBudget } from "../level-zero/treasure";
import { characterLevelField, partySizeField } from "./fields";

export type TreasurePlan = AbpConfig["treasure"];

export interface TreasureRules {
  readonly plan: TreasurePlan;
  /** The percentage of the level 0 budget that is suggested as currency. */
  readonly currencyShare: number;
  /** A percentage. */
  readonly driftThreshold: number;
}

/** For four characters, in gp, from level 1: the total, the party's currency, and the currency for each character more. */
const TREASURE: readonly (readonly [number, number, number])[] = [
  [175, 40, 10],
  [300, 70, 18],
  [500, 120, 30],
  [850, 200, 50],
  [1350, 320, 80],
  [2000, 500, 125],
  [2900, 720, 180],
  [4000, 1000, 250],
  [5700, 1400, 350],
  [8000, 2000, 500],
  [11500, 2800, 700],
  [16500, 4000, 1000],
  [25000, 6000, 1500],
  [36500, 9000, 2250],
  [54500, 13000, 3250],
  [82500, 20000, 5000],
  [128000, 30000, 7500],
  [208000, 48000, 12000],
  [355000, 80000, 20000],
  [490000, 140000, 35000],
];

export interface ItemQuota {
  readonly level: number;
  readonly count: number;
}

/** What to hand a party during one level. */
export interface LevelTreasure {
  /** The gp that drift is measured against: all treasure, currency alone, or nothing. */
  readonly tracked: number;
  readonly counts: "all" | "currency" | "nothing";
  readonly currency: number;
  readonly permanent: readonly ItemQuota[];
  readonly consumables: readonly ItemQuota[];
}

/** Counts for the levels from one above the party's downwards. There are no items above level 20. */
function quotas(partyLevel: number, counts: number[]): ItemQuota[] {
  const byLevel = new Map<number, number>();
  counts.forEach((count, index) => {
    const level = Math.min(partyLevel + 1 - index, TOP_LEVEL);
    byLevel.set(level, (byLevel.get(level) ?? 0) + Math.max(count, 0));
  });
  return [...byLevel].map(([level, count]) => ({ level, count })).filter(({ count }) => count > 0);
}

/** Level 0 has its own budget, which no plan changes. A party of under four loses as much as a larger one gains. */
export function levelTreasure(
  level: number,
  partySize: number,
  { plan, currencyShare }: Omit<TreasureRules, "driftThreshold">,
): LevelTreasure {
  parseOrRefuse(partySizeField, partySize, "partySize");
  const row = TREASURE[parseOrRefuse(characterLevelField, level, "partyLevel") - 1];
  if (!row) {
    const { total, currency } = levelZeroBudget(partySize, currencyShare);
    return { tracked: total, counts: "all", currency, permanent: [], consumables: [] };
  }
  if (plan === "none") return { tracked: 0, counts: "nothing", currency: 0, permanent: [], consumables: [] };
  const [total, currency, currencyEach] = row;
  const extra = partySize - 4;
  const permanent = [2 + Math.floor(extra / 2), 2 + Math.ceil(extra / 2)];
  const consumables = level === 1 ? [2 + extra, 3 + extra] : [2 + extra, 2 + extra, 2];
  return {
    tracked: ((plan === "full" ? total : currency) * partySize) / 4,
    counts: plan === "full" ? "all" : "currency",
    currency: currency + extra * currencyEach,
    permanent: plan === "full" ? quotas(level, permanent) : [],
    consumables: plan === "currencyOnly" ? [] : quotas(level, consumables),
  };
}
