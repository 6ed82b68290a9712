import type { TiersConfig } from "./settings";

/**
 * The fixed HP that a level gives in place of a roll. The published values are the mean of the Hit Die with
 * advantage, rounded down; the Nimble system rounds up the plain mean, which is 1 less on a d10 and a d12.
 */
export function fixedHp(faces: number, ruling: TiersConfig["fixedHp"]): number {
  if (ruling === "system") return Math.ceil((faces + 1) / 2);
  return Math.floor(((faces + 1) * (4 * faces - 1)) / (6 * faces));
}

/** The Hit Die is rolled with advantage. */
export const rolledHp = (first: number, second: number): number => Math.max(first, second);
