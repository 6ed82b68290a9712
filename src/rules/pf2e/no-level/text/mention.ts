import type { Measure } from "../convert";

/** Offsets into the scanned text; `end` is one past the last character. */
export interface Span {
  start: number;
  end: number;
}

export interface Repeat extends Span {
  /** How far it lies below the number, as a second attack does. */
  less?: number;
}

/** A fixed number that may hold a level. The span is the whole link, or for prose the number alone. */
export interface Mention extends Span {
  /** `markup` is a link written as HTML, as older content has them. */
  kind: "check" | "action" | "roll" | "markup" | "prose";
  measure: Measure;
  printed: number;
  /** The number that is rolled, with its sign. Prose has none, and nor has a label on a check that follows a statistic. */
  rolled?: Span;
  /** Where a label repeats the number. */
  repeats: Repeat[];
  /** The system adds an elite or weak adjustment to this number by itself. */
  selfAdjusting?: boolean;
}

/** The span of a capture group, in a match made with the `d` flag on text that begins at `offset`. */
export function groupSpan(match: RegExpExecArray, group: number, offset: number): Span {
  const [start, end] = match.indices?.[group] ?? [0, 0];
  return { start: offset + start, end: offset + end };
}
