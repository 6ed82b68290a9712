import type { PackData } from "./packs";

/** Raw source data for the default world. Give an `_id` (16 letters and digits) to whatever others refer to. */
export interface Samples {
  /** A `character` without `ownership` goes to the first player. Every actor gets a token on the sample scene. */
  Actor?: object[];
  Item?: object[];
  Folder?: object[];
  JournalEntry?: object[];
  /** The ids of actors whose tokens wait in an encounter. */
  combatants?: string[];
}

/**
 * The default export of `systems/<id>/index.ts`. Only the running system's file is loaded. It may import a stylesheet,
 * whose rules belong in `@layer system`.
 */
export interface SystemStandIn {
  title: string;
  version: string;
  /** Nested or dotted language strings. */
  lang: object;
  /** Runs where a system's script would: the globals exist, and neither the module nor `init` has run. */
  load(): void;
  samples(): Samples;
  packs?(): PackData[];
}
