import type { Update } from "./documents";

/** Foundry v14's marker for a key to delete. */
declare const _del: unknown;

/** The part of an update that deletes a key from the object that it stands in. */
export function deletion(key: string): Update {
  return game.release.generation > 13 ? { [key]: _del } : { [`-=${key}`]: null };
}
