import { type IDBPDatabase, openDB } from "idb";
import { worldKey } from "./address";
import type { DocumentName } from "./config";
import type { Source } from "./documents/data-model";
import type { Document } from "./documents/document";
import { announceOperation, applyOperation, type Operation } from "./documents/operations";
import { worldCollections } from "./game";

/*
 * Stands in for Foundry's server. IndexedDB keeps one record per world document. A lock puts the writes of all tabs
 * in one numbered order, and a channel carries each to the other tabs.
 */

export interface StoredRecord {
  name: DocumentName;
  source: Source;
}

export const counters = { writes: 0 };

const inbox = new Map<number, Operation>();
let database: IDBPDatabase;
let channel: BroadcastChannel;
let applied = 0;
let following = false;
let onApplied: (() => void) | undefined;

const readSequence = async (): Promise<number | undefined> => database.get("meta", "sequence");

function apply(operation: Operation): Document[] {
  const documents = applyOperation(operation);
  applied += 1;
  if (operation.name !== "Setting") counters.writes += documents.length;
  return documents;
}

function drainInbox(): void {
  for (let next = inbox.get(applied + 1); following && next; next = inbox.get(applied + 1)) {
    inbox.delete(applied + 1);
    announceOperation(next, apply(next));
  }
  onApplied?.();
}

/** Waits for the writes that other tabs have finished. Only the holder of the lock may call it. */
async function catchUp(): Promise<void> {
  const latest = (await readSequence()) ?? 0;
  while (applied < latest) await new Promise<void>((resolve) => (onApplied = resolve));
}

function save(records: StoredRecord[], deleted: string[] = []): Promise<void> {
  const transaction = database.transaction(["records", "meta"], "readwrite", { durability: "relaxed" });
  const store = transaction.objectStore("records");
  for (const record of records) void store.put(JSON.stringify(record), `${record.name}.${record.source._id}`);
  for (const key of deleted) void store.delete(key);
  void transaction.objectStore("meta").put(applied, "sequence");
  return transaction.done;
}

/** Reads the world, after filling it from `seed` if it is new. */
export async function openWorld(seed: () => StoredRecord[]): Promise<StoredRecord[]> {
  channel = new BroadcastChannel(worldKey);
  channel.onmessage = ({ data }: MessageEvent<[number, Operation]>) => {
    inbox.set(...data);
    drainInbox();
  };
  database = await openDB(worldKey, 1, {
    upgrade: (created) => ["records", "meta"].forEach((name) => created.createObjectStore(name)),
    blocking: () => location.reload(),
  });
  return navigator.locks.request(worldKey, async () => {
    if ((await readSequence()) === undefined) await save(seed());
    applied = (await readSequence()) ?? 0;
    return (await database.getAll("records")).map((json: string) => JSON.parse(json) as StoredRecord);
  });
}

/** Starts applying other tabs' writes, once this tab's documents exist. */
export function followWorld(): void {
  following = true;
  drainInbox();
}

export async function commit(operation: Operation): Promise<Document[]> {
  return navigator.locks.request(worldKey, async () => {
    await catchUp();
    const documents = apply(operation);
    const records = [...new Set(documents.map((document) => document._record()))];
    const exists = (record: Document): boolean => worldCollections[record.documentName]?.has(record.id) ?? false;
    const saved = save(
      records.filter(exists).map(({ documentName, _source }) => ({ name: documentName, source: _source })),
      records.filter((record) => !exists(record)).map(({ uuid }) => uuid),
    );
    channel.postMessage([applied, operation]);
    announceOperation(operation, documents);
    await saved;
    return documents;
  });
}

/** Resolves once this tab has seen every write that any tab had asked for. */
export async function settled(): Promise<void> {
  await navigator.locks.request(worldKey, catchUp);
}

/** Erases the world. Every tab on it reloads. */
export function eraseWorld(): void {
  indexedDB.deleteDatabase(worldKey);
}
