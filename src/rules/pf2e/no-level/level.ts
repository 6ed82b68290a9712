import type { NoLevelConfig } from "./settings";

export interface Levelled {
  /** After an elite or weak adjustment. */
  level: number;
  baseLevel?: number;
}

export function levelToSubtract(
  { level, baseLevel = level }: Levelled,
  config: Pick<NoLevelConfig, "adjustedCreatures" | "negativeLevel">,
): number {
  const own = config.adjustedCreatures === "baseLevel" ? baseLevel : level;
  return config.negativeLevel === "literal" ? own : Math.max(own, 0);
}

/** The level at which casters gain a spell rank. */
export function spellLevel(rank: number): number {
  return 2 * rank - 1;
}

/** What Untrained Improvisation gives once its level term counts as 0. */
export function improvisation(level: number): number {
  return level >= 7 ? 0 : level >= 5 ? -1 : -2;
}
