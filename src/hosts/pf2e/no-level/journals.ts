import * as v from "valibot";
import { config } from "../../../foundry/config";
import { storedFlag, type HostDocument } from "../../../foundry/documents";
import { convertNumber, type Conversion, type Reading } from "../../../rules/pf2e/no-level/convert";
import { levelToSubtract } from "../../../rules/pf2e/no-level/level";
import type { Mention } from "../../../rules/pf2e/no-level/text/mention";
import { findMentions } from "../../../rules/pf2e/no-level/text/scan";

export const JOURNAL_FLAG = "noLevel";

interface Placed extends HostDocument {
  readonly documentName: string;
  /** The compendium that holds it, if one does. */
  readonly pack?: string | null;
}

export interface HostFolder extends Placed {
  readonly type: string;
  readonly folder: HostFolder | null;
}

export interface Entry extends Placed {
  readonly folder: HostFolder | null;
  readonly pages: { contents: Page[] };
}

export interface Page extends Placed {
  readonly parent: Entry | null;
  readonly text: { content?: string | null };
}

export type JournalPlace = HostFolder | Entry | Page;

export const journalLevel = v.pipe(v.number(), v.integer(), v.minValue(-1), v.maxValue(30));
export const markKind = v.picklist(["simple", "printed"]);

/** A link is known by its text and by how many like it come before, so that edits elsewhere on the page keep its mark. */
const mark = v.object({ link: v.string(), nth: v.number(), as: markKind });
export type Mark = v.InferOutput<typeof mark>;
export type LinkKey = Omit<Mark, "as">;

const stored = v.fallback(
  v.object({ level: v.fallback(v.nullable(journalLevel), null), marks: v.fallback(v.array(mark), []) }),
  { level: null, marks: [] },
);

export function journalFlag(place: JournalPlace): v.InferOutput<typeof stored> {
  return v.parse(stored, storedFlag(place, JOURNAL_FLAG));
}

export function journalEntries(): Entry[] {
  return game.journal.contents as unknown as Entry[];
}

export function containerOf(place: JournalPlace): JournalPlace | null {
  return place.documentName === "JournalEntryPage" ? (place as Page).parent : (place as Entry).folder;
}

/** The nearest level: the page's, its entry's, or a folder's. */
export function levelOf(place: JournalPlace | null): { level: number; from: JournalPlace } | undefined {
  if (!place) return undefined;
  const { level } = journalFlag(place);
  return level === null ? levelOf(containerOf(place)) : { level, from: place };
}

export function readingByLevel(page: Page): Reading {
  const found = levelOf(page);
  return found ? { level: levelToSubtract(found, config().noLevel), adjustment: 0 } : "printed";
}

export const isSameLink = (first: LinkKey, second: LinkKey): boolean =>
  first.link === second.link && first.nth === second.nth;

export interface PageReading extends LinkKey {
  reading: Reading;
  mark: Mark["as"] | undefined;
  /** Neither a level nor a mark says how to read it. */
  isUnknown: boolean;
}

/** Gives the reading of each mention in `html`. It counts links as it goes, so ask for each once, in order. */
export function pageReader(page: Page, html: string): (mention: Mention) => PageReading {
  const { marks } = journalFlag(page);
  const byLevel = readingByLevel(page);
  const seen = new Map<string, number>();
  return ({ start, end }) => {
    const link = html.slice(start, end);
    const key = { link, nth: seen.get(link) ?? 0 };
    seen.set(link, key.nth + 1);
    const mark = marks.find((candidate) => isSameLink(candidate, key))?.as;
    return { ...key, mark, reading: mark ?? byLevel, isUnknown: !mark && byLevel === "printed" };
  };
}

export type PageNumber = Mention & PageReading & { conversion: Conversion };

/** Every fixed number on a page, with what it becomes. */
export function numbersOn(page: Page): PageNumber[] {
  const html = page.text.content ?? "";
  const read = pageReader(page, html);
  return findMentions(html).map((mention) => {
    const found = read(mention);
    return { ...mention, ...found, conversion: convertNumber(mention.printed, mention.measure, found.reading) };
  });
}

export const isProse = ({ kind }: Mention): boolean => kind === "prose";
