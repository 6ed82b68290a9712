import type { TiersConfig } from "./settings";

const GUIDE_DCS = { easy: 8, medium: 12, challenging: 15, veryDifficult: 18, extremelyDifficult: 20 } as const;
export type Difficulty = keyof typeof GUIDE_DCS;
export const DIFFICULTIES = Object.keys(GUIDE_DCS) as Difficulty[];

/** A skill DC with the table's compensation for the higher bonuses. */
export const shiftedDc = (config: TiersConfig, dc: number): number => dc + config.dcShift;

export const difficultyDc = (config: TiersConfig, difficulty: Difficulty): number =>
  shiftedDc(config, GUIDE_DCS[difficulty]);

export interface CheckOutcome {
  success: boolean;
  /** Set when the d20 alone decided. */
  natural?: 1 | 20;
}

/** `d20` is the kept d20. A tier die's 1 means nothing. */
export function checkOutcome({ d20, total, dc }: { d20: number; total: number; dc: number }): CheckOutcome {
  return d20 === 1 || d20 === 20 ? { success: d20 === 20, natural: d20 } : { success: total >= dc };
}
