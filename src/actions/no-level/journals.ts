import * as v from "valibot";
import { flagPath } from "../../foundry/documents";
import { inTurn } from "../../foundry/queue";
import { requireGm } from "../../foundry/world";
import {
  isProse,
  isSameLink,
  JOURNAL_FLAG,
  journalFlag,
  journalLevel,
  markKind,
  numbersOn,
  type JournalPlace,
  type Page,
} from "../../hosts/pf2e/no-level/journals";
import { parseOrRefuse } from "../../rules/settings/faults";
import { refuse, text } from "../../rules/text";

function requirePlace(place: unknown): asserts place is JournalPlace {
  const { documentName, type } = (place ?? {}) as { documentName?: string; type?: string };
  if (!(documentName === "Folder" ? type : documentName)?.startsWith("JournalEntry"))
    refuse("noLevel.refusal.notJournal");
}

function requirePage(page: unknown): asserts page is Page {
  if ((page as Partial<Page> | null | undefined)?.documentName !== "JournalEntryPage")
    refuse("noLevel.refusal.notPage");
}

/** Gives a level to a journal folder, an entry or a page. `null` takes it away, so that the next one out applies. */
export async function setJournalLevel(place: unknown, level: unknown): Promise<void> {
  requireGm();
  requirePlace(place);
  const value = parseOrRefuse(v.nullable(journalLevel), level, text("noLevel.journals.level"));
  await place.update({ [flagPath(`${JOURNAL_FLAG}.level`)]: value });
}

export interface JournalDc {
  /** The link as it is written, or the number in prose. */
  text: string;
  printed: number;
  value: number;
  status: "level" | "simple" | "printed" | "unknown" | "prose";
}

/** Every fixed DC and modifier on a page, in order, and what each becomes without level. */
export function journalDcs(page: unknown): JournalDc[] {
  requireGm();
  requirePage(page);
  return numbersOn(page).map((number) => {
    const { value, reading } = number.conversion;
    const converted = typeof reading === "string" ? reading : "level";
    const status = isProse(number) ? "prose" : number.isUnknown ? "unknown" : converted;
    return { text: number.link, printed: number.printed, value, status };
  });
}

/** Marks the link at `index` in `journalDcs(page)` as a simple DC or as final. `null` reads it by level again. */
export async function markJournalDc(page: unknown, index: unknown, as: unknown): Promise<void> {
  requireGm();
  requirePage(page);
  const kind = parseOrRefuse(v.nullable(markKind), as, "as");
  const position = parseOrRefuse(v.pipe(v.number(), v.integer()), index, "index");
  await inTurn(page.uuid, () => {
    const target = numbersOn(page)[position];
    if (!target || isProse(target)) refuse("noLevel.refusal.noLink", { index: position, name: page.name });
    const others = journalFlag(page).marks.filter((mark) => !isSameLink(mark, target));
    const marks = kind ? [...others, { link: target.link, nth: target.nth, as: kind }] : others;
    return page.update({ [flagPath(`${JOURNAL_FLAG}.marks`)]: marks });
  });
}
