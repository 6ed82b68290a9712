import { cache } from "../settings";

/** The system's DC by level: 14 at level 0, a point for each level, one more for each third, and two a level past 20. */
export function calculateDC(level: number): number {
  const bounded = Math.min(Math.max(level, -1), 25);
  const dc = bounded > 20 ? bounded * 2 : 14 + bounded + Math.trunc(bounded / 3);
  return cache.variants.pwol.enabled ? dc - Math.max(level, 0) : dc;
}

const CREATURE_XP = [10, 15, 20, 30, 40, 60, 80, 120, 160];
const NO_LEVEL_XP = [9, 12, 14, 18, 21, 26, 32, 40, 48, 60, 72, 90, 108, 135, 160];
const SIMPLE_HAZARD_XP = [2, 3, 4, 6, 8, 12, 16, 24, 32];
const BUDGET_FACTORS = { trivial: 0.5, low: 0.75, moderate: 1, severe: 1.5, extreme: 2 };

export interface XPCalculation {
  totalXP: number;
  xpPerPlayer: number;
  rating: string;
  ratingXP: number;
  encounterBudgets: Record<string, number>;
  partyLevel: number;
  partySize: number;
}

/** The system clamps to the ends of its tables, and keeps the standard one for simple hazards. */
export function calculateXP(
  partyLevel: number,
  partySize: number,
  npcLevels: number[],
  hazards: { level: number; isComplex: boolean }[],
  { pwol = false }: { pwol?: boolean },
): XPCalculation {
  const lookUp = (table: number[], level: number): number => {
    const reach = (table.length - 1) / 2;
    return table[Math.min(Math.max(level - partyLevel, -reach), reach) + reach] ?? 0;
  };
  const creatures = pwol ? NO_LEVEL_XP : CREATURE_XP;
  const totalXP = [
    ...npcLevels.map((level) => lookUp(creatures, level)),
    ...hazards.map(({ level, isComplex }) => lookUp(isComplex ? creatures : SIMPLE_HAZARD_XP, level)),
  ].reduce((sum, xp) => sum + xp, 0);
  const budgets = Object.entries(BUDGET_FACTORS).map(
    ([name, factor]) => [name, Math.floor(20 * partySize * factor)] as const,
  );
  const [rating, ratingXP] = budgets.find(([, budget]) => totalXP <= budget) ?? ["extreme", 40 * partySize];
  const xpPerPlayer = Math.floor((totalXP / partySize) * 4);
  return {
    totalXP,
    xpPerPlayer,
    rating,
    ratingXP,
    encounterBudgets: Object.fromEntries(budgets),
    partyLevel,
    partySize,
  };
}
