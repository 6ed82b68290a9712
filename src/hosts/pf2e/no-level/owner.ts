import type { Reading } from "../../../rules/pf2e/no-level/convert";
import { RUNE_LEVELS } from "../../../rules/pf2e/no-level/runes";
import { isFlattened, itemLevel, reductionOf, STAT_BLOCKS } from "./reduction";
import type { AnyActor, LevelledItem, Rule, Weapon } from "./system";

/** Items whose numbers come from elsewhere, and hold nothing of the level of the creature that has them. */
const VISITORS = ["spell", "effect", "condition"];
const NOTE_OUTCOMES = ["success", "criticalSuccess"];

const atLevel = (level: number): Reading => ({ level: Math.max(level, 0), adjustment: 0 });

/** How to read the numbers in the text of an item, or of an actor itself. */
export function readingOf(actor: AnyActor | null | undefined, item?: LevelledItem | null): Reading {
  // Flatten's own modifier reaches every check link on its actor. Armies have their own arithmetic.
  if (actor && (isFlattened(actor) || actor.type === "army")) return "printed";
  if (item && (item.isOfType("physical") || item.type === "affliction")) return atLevel(itemLevel(item));
  if (item && VISITORS.includes(item.type)) return "simple";
  if (actor && STAT_BLOCKS.includes(actor.type)) return reductionOf(actor) ?? "printed";
  return item ? "simple" : "printed";
}

function runeLevel(item: LevelledItem | null | undefined, link: string): number | undefined {
  if (item?.type !== "weapon") return undefined;
  const rune = (item as LevelledItem & Weapon).system.runes.property.find((slug) =>
    NOTE_OUTCOMES.some((outcome) => {
      const key = `PF2E.WeaponPropertyRune.${slug}.Note.${outcome}`;
      return game.i18n.has(key) && game.i18n.localize(key).includes(link);
    }),
  );
  return rune ? RUNE_LEVELS[rune] : undefined;
}

export function holds(owner: { _source: object }, link: string): boolean {
  return JSON.stringify(Reflect.get(owner._source, "system")).includes(JSON.stringify(link).slice(1, -1));
}

function notes(rule: Rule & { text?: unknown }, link: string): boolean {
  return typeof rule.text === "string" && game.i18n.has(rule.text) && game.i18n.localize(rule.text).includes(link);
}

/**
 * A link in a chat message is enriched as the speaker's, whoever wrote it. It is converted only when it can be
 * traced to a rune or an item of the speaker's, so that a DC which the GM typed stays as typed.
 */
export function readingInChat(link: string, actor?: AnyActor | null, item?: LevelledItem | null): Reading {
  if (!actor || isFlattened(actor)) return "printed";
  const rune = runeLevel(item, link);
  if (rune) return atLevel(rune);
  const items = [...(item ? [item] : []), ...(actor.items.contents as LevelledItem[])];
  const owner =
    items.find((candidate) => holds(candidate, link)) ??
    (actor.rules as Rule[]).find((rule) => notes(rule, link))?.item;
  return owner ? readingOf(actor, owner) : "printed";
}
