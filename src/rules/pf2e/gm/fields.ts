import * as v from "valibot";
import { TOP_LEVEL } from "../../numbers";
import { parseOrRefuse } from "../../settings/faults";

export type Schema<Value> = v.GenericSchema<unknown, Value>;

export function wholeNumber(least: number, most: number): Schema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

const LARGEST_PARTY = 50;
export const partySizeField = wholeNumber(1, LARGEST_PARTY);
export const characterLevelField = wholeNumber(0, TOP_LEVEL);

/** Parses a macro's one argument. An unknown name is refused, since it is usually a misspelt one. */
export function parseArgument<Entries extends v.ObjectEntries>(
  entries: Entries,
  input: unknown,
): v.InferOutput<v.StrictObjectSchema<Entries, undefined>> {
  return parseOrRefuse(v.strictObject(entries), input ?? {});
}

/** The characters' mean level, with halves rounded up. */
export function meanLevel(levels: readonly number[]): number | undefined {
  return levels.length > 0 ? Math.round(levels.reduce((total, level) => total + level) / levels.length) : undefined;
}
