import { config } from "../../../foundry/config";
import { isOptedOut } from "../../../foundry/documents";
import type { Reduction } from "../../../rules/pf2e/no-level/convert";
import { levelToSubtract } from "../../../rules/pf2e/no-level/level";
import type { AnyActor, Filed, LevelledItem } from "./system";

/** The actors whose numbers are stored as printed totals. */
export const STAT_BLOCKS = ["npc", "hazard", "vehicle"];

interface Flattenable {
  system?: { customModifiers?: { all?: { slug?: string; label?: string }[] } };
}

/** PF2e Flatten sets no flag. Its stored modifier stays after that module is disabled, and may be 0 or positive. */
export function isFlattened(actor: Filed): boolean {
  return !!(actor._source as Flattenable).system?.customModifiers?.all?.some(({ slug, label }) =>
    /^flattened.level.proficiency$/im.test(`${slug}\n${label}`),
  );
}

/** The actor itself, or the nearest folder around it, that has been told to keep its printed numbers. */
export function exemptionOf<Document extends Filed>(document?: Document | null): Filed | undefined {
  return document ? (isOptedOut(document, "noLevel") ? document : exemptionOf(document.folder)) : undefined;
}

export const adjustmentOf = (actor: AnyActor): number => (actor.isElite ? 2 : actor.isWeak ? -2 : 0);

/** What comes off a stat block's numbers; nothing for other actors, and for those that keep their printed numbers. */
export function reductionOf(actor: AnyActor): Reduction | undefined {
  if (!STAT_BLOCKS.includes(actor.type) || isFlattened(actor) || exemptionOf(actor)) return undefined;
  const adjustment = adjustmentOf(actor);
  const baseLevel = adjustment ? Math.max(actor.baseLevel ?? 0, 0) : undefined;
  return { level: levelToSubtract(actor, config().noLevel), adjustment, baseLevel };
}

/** The stored level, since the prepared one follows runes and the printed numbers do not. */
export function itemLevel(item: LevelledItem): number {
  return item._source.system.level?.value ?? 0;
}
