/** The level inside a printed number, and the elite or weak adjustment that the number does not yet include. */
export interface Reduction {
  level: number;
  adjustment: number;
  /** The level that it was printed for, where an adjustment has changed the one that comes off. */
  baseLevel?: number;
}

/** How to read a printed number: as holding a level, as a simple DC, or as final. */
export type Reading = Reduction | "simple" | "printed";

export type Measure = "dc" | "modifier";

export interface Conversion {
  value: number;
  /** What was in fact applied, which for a number too low to hold its owner's level is not what was asked. */
  reading: Reading;
  /** The part of `value` that the system adds by itself, for an elite or weak creature's check link. */
  addedBySystem?: number;
}

/** A DC that would fall below this cannot have held the level. */
const LOWEST_DC = 10;
const SIMPLE: Readonly<Record<number, number>> = { 30: 25, 40: 30 };

export function simpleWithoutLevel(dc: number): number {
  return SIMPLE[dc] ?? dc;
}

export function convertNumber(printed: number, measure: Measure, reading: Reading): Conversion {
  if (
    typeof reading === "object" &&
    (measure === "modifier" || printed - (reading.baseLevel ?? reading.level) >= LOWEST_DC)
  ) {
    return { value: printed + reading.adjustment - reading.level, reading };
  }
  if (reading === "printed" || measure === "modifier") return { value: printed, reading: "printed" };
  return { value: simpleWithoutLevel(printed), reading: "simple" };
}
