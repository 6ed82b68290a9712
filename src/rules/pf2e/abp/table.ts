/** The levels at which each automatic bonus rises by one. */
export const RISES = {
  attack: [2, 10, 16],
  dice: [4, 12, 19],
  defense: [5, 11, 18],
  perception: [7, 13, 19],
  saves: [8, 14, 20],
} as const;

export const APEX_LEVEL = 17;

export function bonusAt(rises: readonly number[], level: number): number {
  return rises.filter((rise) => rise <= level).length;
}

/** The published rule speaks of scores. This is its equal in modifiers, as remastered apex items word it. */
export function withApex(modifier: number): number {
  return Math.max(modifier + 1, 4);
}
