import { escapeHtml, t } from "../../../foundry/i18n";
import { listen } from "../../../foundry/hooks";
import { notifyError } from "../../../foundry/notify";
import type { Conversion, Reading } from "../../../rules/pf2e/no-level/convert";
import type { Mention } from "../../../rules/pf2e/no-level/text/mention";
import { convertText } from "../../../rules/pf2e/no-level/text/rewrite";
import { PROSE_NOTE_OPENING } from "../../../rules/pf2e/no-level/text/scan";
import { windows } from "../../port";
import { explainConversion, shown } from "./explain";
import { isProse, pageReader, type Page, type PageReading } from "./journals";
import { holds, readingInChat, readingOf } from "./owner";
import { adjustmentOf } from "./reduction";
import type { AnyActor, EnrichOptions, LevelledItem } from "./system";

const ICON = "fa-solid fa-arrow-trend-down";
const UNKNOWN_ICON = "fa-solid fa-circle-question";

/** The system strips this from what a player sees, in chat too. */
const GM_ONLY = 'data-visibility="gm"';

function described(explanation: string): string {
  const words = escapeHtml(explanation);
  return `data-tooltip="${words}" aria-label="${words}"`;
}

function proseNote(mention: Mention, conversion: Conversion): string {
  // Prose names things that never held a level, such as a wall's AC, so only a plain subtraction is offered.
  if (typeof conversion.reading === "string" || conversion.value === mention.printed) return "";
  const words = escapeHtml(t("noLevel.prose", { value: shown(mention, conversion.value) }));
  return `${PROSE_NOTE_OPENING}>${words}</span>`;
}

function note(mention: Mention, conversion: Conversion): string {
  if (isProse(mention)) return proseNote(mention, conversion);
  if (conversion.value === mention.printed) return "";
  const explanation = described(explainConversion(mention, conversion));
  return `<span class="vp-no-level-mark" ${GM_ONLY} role="img" ${explanation}><i class="${ICON}"></i></span>`;
}

function journalButton(page: Page, found: PageReading, mention: Mention, conversion: Conversion): string {
  const explanation = found.isUnknown ? t("noLevel.explain.unknown") : explainConversion(mention, conversion);
  const data = `data-page="${escapeHtml(page.uuid)}" data-link="${escapeHtml(found.link)}" data-nth="${found.nth}"`;
  const icon = `<i class="${found.isUnknown ? UNKNOWN_ICON : ICON}" inert></i>`;
  return `<button type="button" class="vp-no-level-mark" ${GM_ONLY} ${data} ${described(explanation)}>${icon}</button>`;
}

function openMarkWindow(event: MouseEvent): void {
  const button = (event.target as Partial<Element> | null)?.closest?.<HTMLElement>("button.vp-no-level-mark");
  if (!button) return;
  event.stopPropagation();
  const { page, link, nth } = button.dataset;
  windows.open("journalDc", undefined, { page, link, nth: Number(nth) }).catch(notifyError);
}

let isListening = false;

/** Enriched text is a string, so its buttons can have no listeners of their own. */
function listenToMarks(): void {
  if (isListening) return;
  isListening = true;
  document.addEventListener("click", openMarkWindow);
  // The clicks of a window that has been detached never reach this document.
  listen("renderApplicationV2", (_: unknown, element: HTMLElement) =>
    element.addEventListener("click", openMarkWindow),
  );
}

/** The system adjusts a check link for an elite or weak creature, even on its gear. The mark has to say so. */
function asRolled(reading: Reading, mention: Mention, actor: AnyActor | undefined): Reading {
  const isAdjusted = actor && mention.selfAdjusting && typeof reading === "object";
  return isAdjusted ? { ...reading, adjustment: adjustmentOf(actor) } : reading;
}

function convertPage(html: string, page: Page): string {
  const read = pageReader(page, html);
  const isEditable = game.user.isGM && !page.pack;
  if (isEditable) listenToMarks();
  let found: PageReading;
  return convertText(
    html,
    (mention) => (found = read(mention)).reading,
    (mention, conversion) =>
      isEditable && !isProse(mention) ? journalButton(page, found, mention, conversion) : note(mention, conversion),
  );
}

/** Stored text with level taken out by the level of whatever owns it, ready for the system to enrich. */
export function convertFor(html: string, { rollData, relativeTo }: EnrichOptions): string {
  const data = (typeof rollData === "function" ? rollData() : rollData) ?? {};
  const related = <Kind>(name: string): Kind | undefined =>
    relativeTo?.documentName === name ? (relativeTo as Kind) : undefined;
  // Roll data may hold a stub such as `{ level }` where there is no real document.
  const real = <Kind extends object>(given?: Kind | null): Kind | undefined =>
    given && "_source" in given ? given : undefined;
  const item = real(data.item) ?? related<LevelledItem>("Item");
  const actor = real(data.actor) ?? (item?.actor as AnyActor | null | undefined) ?? related<AnyActor>("Actor");

  if (data.vpChat) {
    // A card's text was converted when it was posted, and the numbers around it come from reduced statistics.
    const read = (mention: Mention): Reading =>
      isProse(mention) || mention.kind === "markup"
        ? "printed"
        : asRolled(readingInChat(html.slice(mention.start, mention.end), actor, item), mention, actor);
    return convertText(html, read, note);
  }
  const page = related<Page>("JournalEntryPage");
  const owner = item ?? actor;
  if (!owner) return page ? convertPage(html, page) : html;
  const reading = readingOf(actor, item);
  // The system's finished action links look like those written as HTML, and must not be converted a second time.
  const isFinished = ({ kind, start, end }: Mention): boolean =>
    kind === "markup" && !holds(owner, html.slice(start, end));
  return convertText(html, (mention) => (isFinished(mention) ? "printed" : asRolled(reading, mention, actor)), note);
}
