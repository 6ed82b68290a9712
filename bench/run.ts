// Runs every suite in this folder, or those named: npm run bench -- start-up abp
import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import { launchBrowser } from "../sandbox/server/browser";
import { startServer } from "../sandbox/server/server";
import { Bench, hasData, type Suite } from "./support/bench";

const all = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(".ts") && file !== "run.ts")
  .map((file) => file.slice(0, -".ts".length));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !all.includes(name));
if (unknown) throw new Error(`There is no suite "${unknown}". There are: ${all.join(", ")}.`);

const server = await startServer();
const browser = await launchBrowser();
const bench = new Bench(browser, server.url);
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model}`);
if (!hasData) console.log("The published game data is absent, so the figures that need it are left out.");
try {
  for (const name of asked.length > 0 ? asked : all) {
    console.log(`\n${name}`);
    await ((await import(`./${name}.ts`)) as { default: Suite }).default(bench);
    for (const profile of browser.contexts()) await profile.close();
  }
  console.log(bench.missed > 0 ? `\n${bench.missed} figures miss their goal.` : "\nEvery figure meets its goal.");
} finally {
  await browser.close();
  await server.close();
}
