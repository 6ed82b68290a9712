import { FORMAT_VERSION, type Entry, type StoredEntry } from "./ledger";

export interface StoredProgress {
  readonly version: number;
  readonly ledger: Record<string, StoredEntry>;
}

/** Entries in the form of the actor flag `progress`. Keyed by id, so that Foundry merges two people's saves. */
export function toStored(entries: readonly Entry[]): StoredProgress {
  const ledger = Object.fromEntries(entries.map(({ id, ...entry }) => [id, entry]));
  // The round trip drops members that are undefined.
  return JSON.parse(JSON.stringify({ version: FORMAT_VERSION, ledger })) as StoredProgress;
}
