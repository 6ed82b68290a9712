export const STARTING_GP = 5;
const GP_PER_CHARACTER = 10;

/** Amounts in gp, exact to the copper piece. */
export interface LevelZeroBudget {
  total: number;
  currency: number;
}

/** The treasure to hand out on the way to level 1. `currencyShare` is a percentage. */
export function levelZeroBudget(partySize: number, currencyShare: number): LevelZeroBudget {
  const total = GP_PER_CHARACTER * partySize;
  return { total, currency: Math.round(total * currencyShare) / 100 };
}
