import type { Page } from "playwright-core";
import { convertText } from "../src/rules/pf2e/no-level/text/rewrite";
import { hasData, loadData, type Bench, type Suite } from "./support/bench";

const PARAGRAPH =
  "<p>A @Check[reflex|dc:28|basic] save, or [[/act escape dc=26]]{DC 26}; counteract [[/r 1d20+19]]{+19} against DC 27.</p>";
/** Besides ordinary text, what would make a careless pattern take quadratic time. */
const TEXTS = {
  "ordinary text": PARAGRAPH,
  "unclosed links": "@Check[a[]",
  "unclosed tags": '<a "',
  numbers: "DC 25 ",
};
const SIZES = [100_000, 1_000_000];

declare const JournalEntry: { createDocuments(data: object[]): Promise<{ pages: { contents: object[] } }[]> };
declare const benchPage: object;

function benchParser(bench: Bench): void {
  for (const [name, unit] of Object.entries(TEXTS)) {
    const [small = NaN, large = NaN] = SIZES.map((size) => {
      const html = unit.repeat(size / unit.length);
      const times = Array.from({ length: 7 }, () => {
        const start = performance.now();
        convertText(html, { level: 9, adjustment: 0 });
        return performance.now() - start;
      });
      return Math.min(...times);
    });
    const figure = `×${(large / small).toFixed(1)} (${small.toFixed(1)} → ${large.toFixed(1)} ms for 0.1 → 1 MB)`;
    // Quadratic growth would be ×100; the slack over ×10 is for the garbage collector.
    bench.report(`text parser: ${name}`, figure, large / small <= 20);
  }
}

async function addJournals(page: Page, count: number): Promise<void> {
  await page.evaluate(
    async ([length, content]) => {
      const entry = (index: number): object => ({
        name: `Room ${index}`,
        pages: [{ name: "Page", text: { content } }],
      });
      const [first] = await JournalEntry.createDocuments(Array.from({ length }, (_, index) => entry(index)));
      Object.assign(globalThis, { benchPage: first?.pages.contents[0] });
    },
    [count, PARAGRAPH.repeat(5)] as const,
  );
}

const suite: Suite = async (bench) => {
  benchParser(bench);
  if (!hasData) return;
  const [npcs = [], hazards = []] = ["npcs", "hazards"].map((name) => loadData(`pf2e/${name}.json`) as object[]);
  const switchOn = (page: Page): Promise<void> =>
    page.evaluate(() => probe.api.configure({ noLevel: { state: "on" } }));

  const page = await bench.open({ system: "pf2e", world: "no-level" });
  await bench.addActors(page, [...npcs, ...hazards]);
  await switchOn(page);
  await bench.preparation("NPCs without level", page, "npc");
  await bench.preparation("hazards without level", page, "hazard");
  await page.context().close();

  await bench.scaling({
    address: { system: "pf2e", world: "no-level" },
    unit: "NPCs and journals",
    sizes: [200, 2000],
    async setUp(table, size) {
      await bench.addActors(table, npcs, size);
      await addJournals(table, size);
      await switchOn(table);
    },
    tasks: {
      "API: keepPrintedNumbers": async () => {
        for (const keep of [true, false]) await probe.call("keepPrintedNumbers", game.actors.contents[0], keep);
      },
      "API: setJournalLevel": async () => {
        for (const level of [9, null]) await probe.call("setJournalLevel", benchPage, level);
      },
      "API: markJournalDc": async () => {
        for (const as of ["simple", null]) await probe.call("markJournalDc", benchPage, 0, as);
      },
      "API: journalDcs": () => probe.call("journalDcs", benchPage),
      "window: creatures that keep their level": () => probe.visit("noLevelActors"),
      "window: journal levels": () => probe.visit("noLevelJournals"),
    },
  });
};

export default suite;
