import { convertNumber, type Conversion, type Reading } from "../convert";
import type { Mention, Span } from "./mention";
import { findMentions } from "./scan";

export interface Edit extends Span {
  text: string;
}

/** Edits must be in order and must not overlap. */
export function applyEdits(source: string, edits: readonly Edit[]): string {
  const kept = edits.map(({ start, text }, index) => source.slice(edits[index - 1]?.end ?? 0, start) + text);
  return kept.join("") + source.slice(edits.at(-1)?.end ?? 0);
}

/** Keeps the sign's place and spacing, and turns it when a modifier crosses zero. */
function renumber(source: string, span: Span, value: number): Edit {
  const written = source.slice(span.start, span.end);
  const sign = value < 0 ? "-" : /^\d/.test(written) ? "" : "+";
  return { ...span, text: sign + written.replace(/\S/g, "") + String(Math.abs(value)) };
}

/** The author of an `immutable` check has said that no adjustment reaches it. Its level still comes off. */
function shielded({ kind, selfAdjusting }: Mention, reading: Reading): Reading {
  return kind === "check" && !selfAdjusting && typeof reading === "object" ? { ...reading, adjustment: 0 } : reading;
}

function convertMention(mention: Mention, reading: Reading): Conversion {
  const conversion = convertNumber(mention.printed, mention.measure, shielded(mention, reading));
  if (!mention.selfAdjusting || typeof reading !== "object") return conversion;
  const addedBySystem = reading.adjustment;
  if (conversion.reading !== "simple") return { ...conversion, addedBySystem };
  // A simple DC that does not change is left wholly to the system.
  if (conversion.value === mention.printed) return conversion;
  return { ...conversion, value: conversion.value + addedBySystem, addedBySystem };
}

function numberEdits(source: string, mention: Mention, { value, reading, addedBySystem = 0 }: Conversion): Edit[] {
  if (reading === "printed" || (reading === "simple" && value === mention.printed)) return [];
  return [
    ...(mention.rolled ? [renumber(source, mention.rolled, value - addedBySystem)] : []),
    ...mention.repeats.map((span) => renumber(source, span, value - (span.less ?? 0))),
  ];
}

/**
 * Takes level out of the links in `html`, and changes nothing but their numbers. Prose is never changed: `note`
 * may add markup after it, as after any link.
 */
export function convertText(
  html: string,
  readingOf: Reading | ((mention: Mention) => Reading),
  note: (mention: Mention, conversion: Conversion) => string = () => "",
): string {
  const edits = findMentions(html).flatMap((mention) => {
    const reading = typeof readingOf === "function" ? readingOf(mention) : readingOf;
    const conversion = convertMention(mention, reading);
    const after = { start: mention.end, end: mention.end, text: note(mention, conversion) };
    return [...numberEdits(html, mention, conversion), after];
  });
  return applyEdits(html, edits);
}
