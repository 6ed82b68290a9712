export type Rolled = Roll.Evaluated<Roll>;

/** Rolls each formula separately, in order. */
export async function rollEach(formulas: readonly string[]): Promise<Rolled[]> {
  const rolls: Rolled[] = [];
  for (const formula of formulas) rolls.push(await new Roll(formula).evaluate());
  return rolls;
}
