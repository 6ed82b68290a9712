import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { visitTable, type TableAddress } from "../sandbox/server/browser";
import type { Suite } from "./support/bench";

const GOAL_BYTES = 27_000;
const QUIET_MS = 1000;
const ON = { state: "on" };

const WORLDS: [TableAddress["system"], object][] = [
  ["pf2e", { abp: ON, freeArchetype: ON, levelZero: ON, noLevel: ON }],
  ["nimble", { tiers: { ...ON, flaws: true, dicey: true, flexibleStats: true, mentoring: true } }],
  ["dnd5e", { twentySided: ON }],
];

/** The chat log is drawn at start-up, and an ordinary one must bring no script with it. */
const FILL_CHAT = `(async () => {
  const npc = game.actors.getName("Mire Warden");
  await npc.system.actions[0].roll();
  await npc.saves.will.roll({ dc: 20 });
  await npc.items.getName("Sucking Mud").toMessage();
  await ChatMessage.create({ content: "@Check[reflex|dc:17] or [[/r 1d20+4]]" });
  await sandbox.settled();
})()`;

/** Gzipped bytes of the module's scripts that a page fetches when it is loaded and left alone. */
async function fetchedAtStart(page: Page, address: TableAddress = {}): Promise<number> {
  await visitTable(page, page.url(), address);
  await page.waitForTimeout(QUIET_MS);
  const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  let bytes = 0;
  for (const url of new Set(urls.filter((name) => /\/modules\/.*\.js$/.test(name)))) {
    bytes += gzipSync(await (await fetch(url)).arrayBuffer(), { level: 9 }).length;
  }
  return bytes;
}

const suite: Suite = async (bench) => {
  const report = (name: string, bytes: number): void =>
    bench.report(
      `script before the first click: ${name}`,
      `${(bytes / 1000).toFixed(1)} kB gzipped`,
      bytes <= GOAL_BYTES,
    );
  for (const [system, patch] of WORLDS) {
    const page = await bench.open({ system });
    if (system === "pf2e") report("everything off", await fetchedAtStart(page));
    await page.evaluate((settings) => probe.api.configure(settings), patch);
    await page.evaluate(() => sandbox.settled());
    report(`${system}, all on`, await fetchedAtStart(page));
    if (system !== "pf2e") continue;
    await page.evaluate(FILL_CHAT);
    report("pf2e, with rolls and cards in chat", await fetchedAtStart(page));
    report("a player told of new rules", await fetchedAtStart(page, { user: "player" }));
  }
};

export default suite;
