import * as v from "valibot";
import { isRecord, type Json, type JsonObject } from "../json";
import { text, type Text } from "../text";

/** The version of everything that the module stores. */
export const FORMAT_VERSION = 1;

/**
 * - `answer`: to a choice that the rules ask.
 * - `event`: something that happened unasked, such as a retraining or a loan.
 * - `roll`: dice, keyed by their choice. Undo leaves them, so nothing rerolls.
 * - `mark`: bookkeeping, such as a possession handed over. Undo leaves it too.
 * - `undo`: takes back the answers and events of the save that its value names.
 */
const KINDS = ["answer", "event", "roll", "mark", "undo"] as const;

export interface StoredEntry {
  readonly kind: (typeof KINDS)[number];
  readonly variant: string;
  /** The choice's id, or the event's name. */
  readonly choice: string;
  readonly value: Json;
  /** Shared by the entries that were written together. */
  readonly save: string;
  readonly order: number;
  /** The level that earned it. */
  readonly level: number;
  /** The character's level when it was saved. */
  readonly spent: number;
  /** What decided it, kept so that history does not change with the settings. */
  readonly inputs?: JsonObject;
  /** Ids of the entries that it takes the place of. */
  readonly replaces?: readonly string[];
  /** When it was saved, in milliseconds, and by which user. */
  readonly at?: number;
  readonly by?: string;
}

export interface Entry extends StoredEntry {
  readonly id: string;
}

export interface Ledger {
  /** Every readable entry, oldest first. */
  readonly entries: readonly Entry[];
  /** Those that are neither undone nor replaced. */
  readonly live: readonly Entry[];
  readonly undone: ReadonlySet<string>;
  /** What could not be read. It stays stored. */
  readonly damage: readonly Text[];
  /** Written by a later release, and so read-only. */
  readonly newer: boolean;
}

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

const entrySchema = v.object({
  kind: v.picklist(KINDS),
  variant: v.string(),
  choice: v.string(),
  // Foundry may drop a null or an empty object from an update.
  value: v.optional(v.unknown(), null),
  save: v.string(),
  order: count,
  level: count,
  spent: count,
  inputs: v.optional(v.custom(isRecord)),
  replaces: v.optional(v.array(v.string())),
  at: v.optional(v.number()),
  by: v.optional(v.string()),
});

export function isUndoable(entry: Entry): boolean {
  return entry.kind === "answer" || entry.kind === "event";
}

/** The version that stored data was written in, if that is later than ours. */
export function newerVersion(stored: unknown): number | undefined {
  const version = isRecord(stored) && stored.version;
  return typeof version === "number" && version > FORMAT_VERSION ? version : undefined;
}

/** Whether new entries can be merged into what is stored, without overwriting any of it. */
export function isLedgerShaped(stored: unknown): stored is { ledger?: Record<string, unknown> } | undefined {
  return stored === undefined || (isRecord(stored) && (stored.ledger === undefined || isRecord(stored.ledger)));
}

/** Reads the stored `{ version, ledger }`. It never throws: each entry stands or falls alone. */
export function readLedger(stored: unknown): Ledger {
  const version = newerVersion(stored);
  const damage = version ? [text("ledger.newer", { version })] : [];
  const entries: Entry[] = [];
  if (isLedgerShaped(stored)) {
    for (const [id, raw] of Object.entries(stored?.ledger ?? {})) {
      const { success, output, issues } = v.safeParse(entrySchema, raw);
      if (success) entries.push({ ...output, id } as Entry);
      else damage.push(text("ledger.badEntry", { id, field: v.getDotPath(issues[0]) ?? id }));
    }
  } else damage.push(text("ledger.unreadable"));
  return { ...ledgerOf(entries), damage, newer: !!version };
}

export function ledgerOf(unordered: readonly Entry[]): Ledger {
  // Two people saving at once use the same order numbers; the save's id breaks the tie alike on every client.
  const entries = unordered.toSorted((a, b) => a.order - b.order || (a.save + a.id < b.save + b.id ? -1 : 1));
  const undone = new Set(entries.filter((entry) => entry.kind === "undo").map((entry) => String(entry.value)));
  const standing = entries.filter((entry) => !(isUndoable(entry) && undone.has(entry.save)));
  const replaced = new Set(standing.flatMap((entry) => entry.replaces ?? []));
  return { entries, live: standing.filter((entry) => !replaced.has(entry.id)), undone, damage: [], newer: false };
}
