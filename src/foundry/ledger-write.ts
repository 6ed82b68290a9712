import { isRecord } from "../rules/json";
import { nextOrder } from "../rules/progression/draft";
import { isLedgerShaped, type Entry, type StoredEntry } from "../rules/progression/ledger";
import { toStored } from "../rules/progression/stored";
import { refuse } from "../rules/text";
import { flagPath, storedFlag, type HostActor, type Update } from "./documents";
import { ledgerOfActor, PROGRESS_FLAG } from "./ledger";
import { MODULE_ID } from "./module";
import { requireOwner } from "./world";

export type NewEntry = Omit<StoredEntry, "save" | "order" | "at" | "by">;

export function requireWritableLedger(actor: HostActor): void {
  requireOwner(actor);
  if (ledgerOfActor(actor).newer) refuse("ledger.readOnly", { name: actor.name });
}

/** Gives entries their ids, their order and one shared save. */
export function stamp(actor: HostActor, entries: readonly NewEntry[]): Entry[] {
  const shared = { save: foundry.utils.randomID(), at: Date.now(), by: game.user.id };
  const first = nextOrder(ledgerOfActor(actor));
  return entries.map((entry, index) => ({ ...entry, ...shared, order: first + index, id: foundry.utils.randomID() }));
}

/** The actor update that appends entries. Data that it would overwrite is first set aside under `damaged`. */
export function appendUpdate(actor: HostActor, entries: readonly Entry[]): Update {
  requireWritableLedger(actor);
  const scope = (actor._source.flags as Record<string, unknown> | undefined)?.[MODULE_ID];
  const stored = storedFlag(actor, PROGRESS_FLAG);
  const unreadable = scope === undefined || isRecord(scope) ? (isLedgerShaped(stored) ? undefined : stored) : scope;
  return {
    [flagPath(PROGRESS_FLAG)]: toStored(entries),
    ...(unreadable !== undefined && { [flagPath(`damaged.${Date.now()}`)]: JSON.stringify(unreadable) }),
  };
}

/** Appends entries in one write, together with any other changes to the actor. */
export async function append(actor: HostActor, entries: readonly NewEntry[], changes: Update = {}): Promise<Entry[]> {
  const stamped = stamp(actor, entries);
  const updated = await actor.update({ ...changes, ...appendUpdate(actor, stamped) });
  if (!updated) refuse("ledger.vetoed", { name: actor.name });
  return stamped;
}
