import { isFlatCheck, readLink, readMarkup, type Link } from "./links";
import { groupSpan, type Mention } from "./mention";
import { findProse } from "./prose";

/*
 * Each pattern is linear. A tag cannot fail to match, so it never backtracks; a link's body stops at its second
 * level of brackets, and a label at the next brace, so no character is read by more than a few attempts.
 */
const TAG = String.raw`<(\/?)([a-zA-Z][\w-]*)(?:[^>"]+|"[^"]*"?)*>?`;
const BODY = String.raw`([^[\]<]*(?:\[[^[\]<]*\][^[\]<]*)*)`;
const LINK = String.raw`(?:@(\w+)\[${BODY}\]|\[\[${BODY}\]\]\]?)(?:\{([^{}<]+)\})?`;
const TOKEN = new RegExp(`${TAG}|${LINK}|&nbsp;`, "dg");

const LOOK_AHEAD = 10;
const INLINE_TAGS = new Set(["b", "em", "i", "span", "strong", "u"]);
/** What the system or this module has already turned into a control, whose numbers are final. */
const FINISHED = /^<(?:a|button|script|style|textarea)\b|\bdata-pf2-(?:action|check)\b|\bclass="vp-/i;
/** Follows a number in prose that has been given its no-level value. */
export const PROSE_NOTE_OPENING = ' <span class="vp-no-level-prose"';

function toLink(token: RegExpExecArray): Link {
  const bodyGroup = token[3] ? 4 : 5;
  const end = token.index + token[0].length;
  return {
    name: token[3],
    body: token[bodyGroup] ?? "",
    bodyAt: groupSpan(token, bodyGroup, 0).start,
    label: token[6] ?? "",
    labelAt: groupSpan(token, 6, 0).start,
    start: token.index,
    end,
    after: token.input.slice(end, end + LOOK_AHEAD),
  };
}

/** The words of a text without its markup, and the way back from a place in them to the place in the text. */
class PlainText {
  value = "";
  readonly #runs: { at: number; shift: number }[] = [];
  #run = 0;

  add(words: string, sourceIndex: number): void {
    if (!words) return;
    this.#runs.push({ at: this.value.length, shift: sourceIndex - this.value.length });
    this.value += words;
  }

  /** Mentions must come in order. One that markup cuts in two is dropped. */
  locate(mention: Mention): Mention[] {
    const nextRunAt = () => this.#runs[this.#run + 1]?.at ?? Infinity;
    while (nextRunAt() <= mention.start) this.#run++;
    const shift = this.#runs[this.#run]?.shift ?? 0;
    return mention.end > nextRunAt() ? [] : [{ ...mention, start: mention.start + shift, end: mention.end + shift }];
  }
}

/** Every fixed DC and modifier in a piece of HTML as the pf2e system stores it, in order. */
export function findMentions(html: string): Mention[] {
  const links: Mention[] = [];
  const plain = new PlainText();
  let finished = { tag: "", depth: 0 };
  let position = 0;

  for (const token of html.matchAll(TOKEN)) {
    if (!finished.depth) plain.add(html.slice(position, token.index), position);
    position = token.index + token[0].length;
    const tag = token[2]?.toLowerCase();
    if (tag) {
      const markup = readMarkup(html, token[0], token.index);
      if (markup) links.push(markup);
      if (finished.depth && tag === finished.tag) finished.depth += token[1] ? -1 : 1;
      else if (!finished.depth && FINISHED.test(token[0])) finished = { tag, depth: 1 };
      if (!INLINE_TAGS.has(tag)) plain.add("\n", token.index);
    } else if (token[0] === "&nbsp;") {
      plain.add(" ", token.index);
    } else {
      const link = toLink(token);
      const mention = readLink(link);
      if (mention) links.push(mention);
      plain.add(isFlatCheck(link) ? "flat" : "§", token.index);
    }
  }
  if (!finished.depth) plain.add(html.slice(position), position);

  const prose = findProse(plain.value)
    .flatMap((mention) => plain.locate(mention))
    .filter(({ end }) => !html.startsWith(PROSE_NOTE_OPENING, end));
  // The label of a link written as HTML may itself hold a link, or prose, which is then part of it.
  let reached = 0;
  return [...links, ...prose]
    .sort((first, second) => first.start - second.start)
    .filter(({ start, end }) => start >= reached && (reached = end));
}
