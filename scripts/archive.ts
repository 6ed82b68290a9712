import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { unzipSync, zipSync } from "fflate";

export const ROOT = join(import.meta.dirname, "..");

/** Every file under a folder, as sorted relative paths with forward slashes. */
export function listFiles(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .sort();
}

/** Zips a folder's contents. The fixed date makes the same files give the same archive. */
export function pack(folder: string, zip: string): void {
  const files = Object.fromEntries(listFiles(folder).map((path) => [path, readFileSync(join(folder, path))]));
  writeFileSync(zip, zipSync(files, { mtime: new Date(2000, 0, 1) }));
}

function readZip(zip: string): Record<string, Uint8Array> {
  try {
    return unzipSync(readFileSync(zip));
  } catch (cause) {
    throw new Error(`${zip} is not a zip archive.`, { cause });
  }
}

export function unpack(zip: string, folder: string): void {
  for (const [name, bytes] of Object.entries(readZip(zip))) {
    if (name.endsWith("/")) continue;
    const path = resolve(folder, name);
    if (!path.startsWith(resolve(folder) + sep)) throw new Error(`${zip} holds a path outside itself: ${name}`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, bytes);
  }
}
