import { hasName } from "./names";
import type { GemRow, GemTag } from "./settings";

export const GEM_TAGS = ["expert", "fighter", "mage", "priest"] as const;

/** The lowest total for Grades 1 to 5. */
const ROLLED_GRADES = [6, 11, 16, 20, 23];
const EXPERIENCE_GRADES = [3, 6, 9, 11, 13];

const gradeOn = (floors: number[], total: number): number => floors.filter((floor) => total >= floor).length;

/** The Grade for a d20 plus its modifier. */
export function rolledGrade(total: number): number {
  return gradeOn(ROLLED_GRADES, total);
}

/** The Grade of a Party Experience Gem, from the best single rest and the character's own Skill Bonus. */
export function experienceGrade(highest: number, skillBonus: number): number {
  return gradeOn(EXPERIENCE_GRADES, highest + skillBonus);
}

/** How many d20s the character rolls, keeping one of each kind. */
export function gemRolls(intuition: number): { grade: number; tag: number } {
  if (intuition >= 5) return { grade: 2, tag: 3 };
  return { grade: 1, tag: intuition >= 3 ? 2 : 1 };
}

export function gemAt(table: readonly GemRow[], roll: number): string | undefined {
  return table.find(({ from, to }) => roll >= from && roll <= to)?.name;
}

/** The tables that a character with these Class Tags may roll on. */
export function usableTables(tags: readonly string[]): GemTag[] {
  return GEM_TAGS.filter((tag) => hasName(tags, tag));
}
