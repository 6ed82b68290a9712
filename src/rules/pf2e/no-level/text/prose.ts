import type { Measure } from "../convert";
import type { Mention } from "./mention";

/** How far the words on either side of a number are read. A fixed reach keeps the search linear. */
const REACH = 80;

const NUMBER = /(?<![\w.+/-])\+?\d{1,2}(?![\w%/]|[.,]\d)/g;
const LINKED = String.raw`(?: of|(?: [A-Za-z' ]{0,40})? (?:is|are|becomes|is instead|remains at|reaches|to))?:? $`;
const DC_BEFORE = new RegExp(String.raw`\bDCs?${LINKED}`);
const AC_BEFORE = new RegExp(String.raw`\bAC${LINKED}`);
const STATISTICS =
  "Fort|Fortitude|Ref|Reflex|Will|Perception|Acrobatics|Arcana|Athletics|Computers|Crafting|Deception|Diplomacy|" +
  "Intimidation|Lore|Medicine|Nature|Occultism|Performance|Piloting|Religion|Society|Stealth|Survival|Thievery";
const MODIFIER_BEFORE = new RegExp(
  String.raw`\b(?:${STATISTICS}|Strike|(?:Melee|Ranged) [^,;]{1,40}|modifiers?(?: [a-z ]{1,30})?|` +
    String.raw`(?:attack|counteract)(?: bonus| roll| check)?)(?: of| is| are| to)?:? \(?$`,
);
const MODIFIER_AFTER = new RegExp(String.raw`^ (?:(?:spell )?attack|counteract|(?:(?:${STATISTICS}) )?modifier)\b`);
const QUANTITY_AFTER =
  /^(?:[- ](?:f[eo][eo]t|rounds?|minutes?|hours?|days?|miles?|damage|Hit Points|status|circumstance|item|bonus)\b| ?\+)/;
const FLAT = /\bflat\b(?!-)|\brecovery check/i;
const HIGHEST_FLAT_DC = 20;
/** Below this a signed number is far more often a bonus than a total. */
const LOWEST_TOTAL = 5;

function measureOf(token: string, before: string, after: string): Measure | undefined {
  const value = Number(token);
  if (QUANTITY_AFTER.test(after) || after.startsWith(" plus ")) return undefined;
  if (token.startsWith("+")) {
    return value >= LOWEST_TOTAL && (MODIFIER_BEFORE.test(before) || MODIFIER_AFTER.test(after))
      ? "modifier"
      : undefined;
  }
  if (AC_BEFORE.test(before)) return "dc";
  if (!DC_BEFORE.test(before)) return undefined;
  const isFlat = value <= HIGHEST_FLAT_DC && FLAT.test(before + token + after.slice(0, 24));
  return isFlat ? undefined : "dc";
}

/** DCs, ACs and total modifiers in English text that has no markup. */
export function findProse(plain: string): Mention[] {
  return [...plain.matchAll(NUMBER)].flatMap(({ 0: token, index: start }) => {
    const end = start + token.length;
    const before =
      plain
        .slice(Math.max(0, start - REACH), start)
        .split(/[.\n]/)
        .at(-1) ?? "";
    const after = plain.slice(end, end + REACH).split(/[.\n]/)[0] ?? "";
    const measure = measureOf(token, before, after);
    return measure ? [{ kind: "prose", measure, printed: Number(token), repeats: [], start, end }] : [];
  });
}

/**
 * The totals in a statistic's note, such as "(22 with shield raised)". A number is a total, and not a bonus, when
 * it is near the statistic's own printed value.
 */
export function findTotals(note: string, measure: Measure, statistic: number): Mention[] {
  return [...note.matchAll(NUMBER)].flatMap(({ 0: token, index: start }) => {
    const [printed, end] = [Number(token), start + token.length];
    const isNear =
      measure === "dc"
        ? !token.startsWith("+") && Math.abs(printed - statistic) <= 10
        : printed >= Math.max(LOWEST_TOTAL, statistic - 4);
    const isNamed = /\b(?:resistance|weakness|Hardness|HP|healing|regeneration) $/i.test(
      note.slice(Math.max(0, start - REACH), start),
    );
    return isNear && !isNamed && !QUANTITY_AFTER.test(note.slice(end, end + REACH))
      ? [{ kind: "prose", measure, printed, repeats: [], start, end }]
      : [];
  });
}
