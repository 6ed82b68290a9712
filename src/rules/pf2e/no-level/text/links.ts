import { withPlainMinus } from "../../../minus";
import { groupSpan, type Mention, type Repeat, type Span } from "./mention";

/** `@Name[body]{label}` or `[[body]]{label}`, with the offsets of its two parts. */
export interface Link extends Span {
  name: string | undefined;
  body: string;
  bodyAt: number;
  label: string;
  labelAt: number;
  /** The first few characters that follow it. */
  after: string;
}

const CHECK_DC = /(?:^|\|)\s{0,9}dc:\s{0,9}([^|]*)/dg;
const FLAT_TYPE = /(?:^|,|\btype:)\s{0,9}flat\s{0,9}(?:$|[|,])/i;
const FOLLOWS_STATISTIC = /\|\s{0,9}(?:against|defense):\s{0,9}[^|\s]/;
const IMMUTABLE = /\|\s{0,9}immutable\s{0,9}(?:$|[|:])/;
const ACTION_DC = /\s(?:dc|difficulty-class)=(\d{1,3})(?=\s|$)/d;
const MARKUP_DC = /\sdata-pf2-dc="([1-9]\d{0,2})"/d;
const SERIES_LENGTH = 14;
const CLOSING_SPAN = "</span>";
const D20_ROLL =
  /^(?:\/[a-z]{1,10}\s{1,9})?[({]?\s?(?:1?d20|2d20k[hl]1?)(?:\s{1,3}(?=[+-]))?([+-]\s{0,3}\d{1,3}|)(?:\s?[+-]\s?\d{1,2})?\s?[)}]?\s{0,9}(?=$|[#@])/di;
const UNIT = String.raw`(?:rounds|minutes|hours|days|weeks|years|f[eo][eo]t|miles|gp|damage)`;
const NOT_A_CHECK = new RegExp(String.raw`\b(?:flat(?!-)|${UNIT}\s?$)`, "i");
const UNIT_FOLLOWS = new RegExp(String.raw`^[- ]${UNIT}\b`, "i");
const TO_HIT = /\bto hit\b/i;
const WHOLE_NUMBER = new RegExp(
  String.raw`(?:\+|(?:(?<!\w)|(?<=d20))[-–−]|(?<=\bDC)|(?<![\w.]|\b(?:rank|level) ))\d+(?![\w%]|[- ]${UNIT}\b)`,
  "gi",
);
/** The "/+15" of "+20/+15/+10". */
const LATER_ATTACK = /\s?\/\s?([-–−+]\d{1,2})\b/dgy;

function numberIn(text: string): number {
  return Number(withPlainMinus(text).replace(/\s/g, ""));
}

function repeatsOf(printed: number, text: string, offset: number): Repeat[] {
  return [...text.matchAll(WHOLE_NUMBER)]
    .filter(([digits]) => numberIn(digits) === printed)
    .flatMap(({ 0: digits, index }) => {
      const end = index + digits.length;
      const later = [...text.slice(end, end + SERIES_LENGTH).matchAll(LATER_ATTACK)]
        .map((match) => ({ ...groupSpan(match, 1, offset + end), less: printed - numberIn(match[1] ?? "") }))
        .filter(({ less }) => less > 0);
      return [{ start: offset + index, end: offset + end }, ...later];
    });
}

function mention(
  link: Pick<Link, keyof Span | "label" | "labelAt">,
  kind: Mention["kind"],
  printed: number,
  rolled?: Span,
): Mention {
  const measure = kind === "roll" ? "modifier" : "dc";
  const repeats = repeatsOf(printed, link.label, link.labelAt);
  return { kind, measure, printed, rolled, repeats, start: link.start, end: link.end };
}

export function isFlatCheck({ name, body }: Link): boolean {
  // A trait or a roll option may be called "flat" too, so only the type is looked at.
  return (
    name === "Check" &&
    body.split("|").some((part, index) => (!index || /^\s*type:/.test(part)) && FLAT_TYPE.test(part))
  );
}

function readCheck(link: Link): Mention | undefined {
  if (isFlatCheck(link)) return undefined;
  if (FOLLOWS_STATISTIC.test(link.body)) {
    // The statistic has lost its level already; a label that quotes its modifier has not.
    return /^\+\d{1,2}$/.test(link.label) ? mention(link, "roll", Number(link.label)) : undefined;
  }
  // The system keeps the last of two parameters with one name.
  const parameter = [...link.body.matchAll(CHECK_DC)].at(-1);
  const digits = parameter?.[1]?.trimEnd() ?? "";
  if (!parameter || !/^[1-9]\d{0,2}$/.test(digits)) return undefined;
  const { start } = groupSpan(parameter, 1, link.bodyAt);
  const rolled = { start, end: start + digits.length };
  return { ...mention(link, "check", Number(digits), rolled), selfAdjusting: !IMMUTABLE.test(link.body) };
}

function readAction(link: Link): Mention | undefined {
  const match = ACTION_DC.exec(link.body);
  return match ? mention(link, "action", Number(match[1]), groupSpan(match, 1, link.bodyAt)) : undefined;
}

function readRoll(link: Link): Mention | undefined {
  const match = D20_ROLL.exec(link.body);
  const isAmount = NOT_A_CHECK.test(link.body) || NOT_A_CHECK.test(link.label) || UNIT_FOLLOWS.test(link.after);
  if (!match || (isAmount && !TO_HIT.test(link.label))) return undefined;
  // A d20 alone is a table's die, unless its label says that it is an attack at +0.
  if (!match[1] && link.label !== "+0") return undefined;
  const found = mention(link, "roll", numberIn(match[1] ?? ""), groupSpan(match, 1, link.bodyAt));
  const flavorAt = match[0].length;
  found.repeats.unshift(...repeatsOf(found.printed, link.body.slice(flavorAt), link.bodyAt + flavorAt));
  return found;
}

/** `<span data-pf2-action="escape" data-pf2-dc="25">Escape</span>`, given its opening tag and where that starts. */
export function readMarkup(html: string, tag: string, start: number): Mention | undefined {
  const dc = /^<span\s/.test(tag) && !tag.includes('data-pf2-check="flat"') && MARKUP_DC.exec(tag);
  if (!dc) return undefined;
  const labelAt = start + tag.length;
  const labelEnd = html.indexOf("<", labelAt);
  if (labelEnd < 0 || !html.startsWith(CLOSING_SPAN, labelEnd)) return undefined;
  const link = { label: html.slice(labelAt, labelEnd), labelAt, start, end: labelEnd + CLOSING_SPAN.length };
  return mention(link, "markup", Number(dc[1]), groupSpan(dc, 1, start));
}

/** The fixed DC or modifier in a link, if it has one that could hold a level. */
export function readLink(link: Link): Mention | undefined {
  if (link.name) return link.name === "Check" ? readCheck(link) : undefined;
  return /^\/act\s/.test(link.body) ? readAction(link) : readRoll(link);
}
