import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { listFiles, ROOT } from "../../scripts/archive";

const SANDBOX = join(ROOT, "sandbox");
const CACHE = join(ROOT, "node_modules/.cache/practice-table");

function fingerprint(): string {
  const hash = createHash("sha1").update(readFileSync(join(ROOT, "package-lock.json")));
  for (const file of listFiles(SANDBOX)) hash.update(file).update(readFileSync(join(SANDBOX, file)));
  return hash.digest("hex");
}

/** Bundles the table's page, unless these sources were bundled before, and returns the folder. */
export async function buildTable(): Promise<string> {
  const folder = join(CACHE, fingerprint());
  if (existsSync(folder)) return folder;
  mkdirSync(CACHE, { recursive: true });
  const outDir = mkdtempSync(`${folder}-`);
  const { build } = await import("vite");
  await build({
    configFile: false,
    root: SANDBOX,
    base: "./",
    logLevel: "error",
    // Hooks are named after classes, so names must survive bundling.
    build: {
      outDir,
      target: "es2023",
      minify: false,
      cssMinify: false,
      reportCompressedSize: false,
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  // Another process may have finished the same build meanwhile.
  if (existsSync(folder)) rmSync(outDir, { recursive: true });
  else renameSync(outDir, folder);
  return folder;
}

/** Builds the module into a folder, leaving `dist` alone. */
export async function buildModule(outDir: string): Promise<void> {
  const { build } = await import("vite");
  await build({ root: ROOT, mode: "production", build: { outDir, emptyOutDir: true, reportCompressedSize: false } });
}
