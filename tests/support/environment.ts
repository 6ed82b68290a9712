import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { findBrowser } from "../../sandbox/server/browser";
import { ROOT } from "../../scripts/archive";

/** Published game records, which are not ours to redistribute and so lie outside the repository. */
export const DATA_FOLDER = join(ROOT, "../shared/data");

export const hasData = existsSync(DATA_FOLDER);
export const hasBrowser = findBrowser() !== undefined;

/** Parses a file such as `pf2e/npcs.json`. Without the data it gives `[]`, so that a skipped suite can still be listed. */
export function loadData(path: string) {
  return hasData ? JSON.parse(readFileSync(join(DATA_FOLDER, path), "utf8")) : [];
}
