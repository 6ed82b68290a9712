import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { buildModule } from "../../sandbox/server/build";
import { startServer } from "../../sandbox/server/server";
import { pack } from "../../scripts/archive";
import { DATA_FOLDER, hasBrowser, hasData } from "./environment";

function skip(tests: string, reason: string, excused = false) {
  if (process.env.CI === "true" && !excused) throw new Error(`CI may not skip the ${tests}: ${reason}`);
  console.warn(`Skipping the ${tests}: ${reason}`);
}

/** Builds and packs the module, and serves the unpacked zip to every test file. */
export default async function setUp(project: TestProject) {
  if (!hasData) skip("real-data tests", `${DATA_FOLDER} does not exist.`, process.env.REAL_DATA === "optional");
  if (!hasBrowser) return skip("browser tests", "no Chrome or Chromium is on the PATH or in CHROME_PATH.");
  const folder = mkdtempSync(join(tmpdir(), "variant-progression-"));
  const [built, zip] = [join(folder, "dist"), join(folder, "module.zip")];
  await buildModule(built);
  pack(built, zip);
  const server = await startServer({ module: zip });
  project.provide("tableUrl", server.url);
  project.provide("moduleFolder", server.moduleFolder);
  return async () => {
    await server.close();
    rmSync(folder, { recursive: true });
  };
}
