import { beforeAll, expect, test } from "vitest";
import { describeBrowser, openTable, screenshot } from "../support";
import { expectFitsLargeText, expectLiteral, markNames, MARKUP, tour, watchMarkup, windowNames } from "./markup";
import { WORLDS } from "./worlds";

/** Windows that every system has, or that one world's variant brings to all, are toured once unless they list names. */
const toured = new Set();

for (const { system, hero, actors, named, play } of WORLDS.toReversed()) {
  describeBrowser(`a ${system} world with markup in every name and text`, () => {
    let page;
    const open = (name) =>
      page.evaluate(
        async ([name, actor]) => (await api.open(name, window.hero(actor), window.requests?.[name])).id,
        [name, actors[name] ?? hero],
      );
    const close = (id) => page.evaluate((id) => foundry.applications.instances.get(id)?.close().then(Boolean), id);

    /** Visits every window, so that one fault does not hide the next. */
    async function faultsOf(names, check) {
      const faults = [];
      for (const name of names) {
        const id = await open(name);
        await check(name, id).catch(({ message, actual }) =>
          faults.push(`${name}: ${JSON.stringify(actual) ?? message}`),
        );
        await close(id);
      }
      return faults;
    }

    let names;
    beforeAll(async () => {
      page = await openTable({ system });
      await watchMarkup(page);
      await markNames(page);
      await page.evaluate(play);
      names = (await windowNames(page)).filter((name) => !toured.has(name) || [...named, "levelUp"].includes(name));
      for (const name of names) toured.add(name);
    });

    test("would notice markup that became an element, a tooltip or double escapes", async () => {
      await expectLiteral(page);
      const noticed = await page.evaluate(async (markup) => {
        const careless = document.createElement("div");
        careless.innerHTML = `<p>${markup}</p><p>&amp;lt;img</p>`;
        careless.dataset.tooltip = markup;
        await document.body.append(careless);
        careless.remove();
        return [...misread].filter((place) => misread.delete(place));
      }, MARKUP);
      expect(noticed).toHaveLength(3);
    });

    test("shows it as text in chat cards, notifications, sidebars and sheets", async () => {
      expect(await page.locator(".chat-log").innerText()).toContain(MARKUP);
      await page.evaluate(async () => {
        for (const tab of ["combat", "journal", "settings", "chat"]) await ui.sidebar.changeTab(tab);
      });
      const sheets = await page.evaluate(() => [...game.actors, ...game.journal].map(({ uuid }) => uuid));
      for (const uuid of sheets) {
        await page.evaluate((uuid) => void fromUuidSync(uuid).sheet?.render(true), uuid);
        await page.waitForLoadState("networkidle");
        await page.evaluate(() => sandbox.settled());
      }
      await page.locator(".vp-badge").first().waitFor({ state: "attached" });
      await page.evaluate(
        (all) => Promise.all(all.map((uuid) => fromUuidSync(uuid).sheet?.close().then(Boolean))),
        sheets,
      );
      await expectLiteral(page);
    });

    test("shows it as text in every window, and each is accessible and fits", async () => {
      expect(names).toEqual(expect.arrayContaining(named));
      const faults = await faultsOf(names, async (name, id) => {
        await screenshot(page, `[id="${id}"]`, `markup-${system}-${name}`);
        const shown = await tour(page, id);
        await expectLiteral(page);
        if (named.includes(name)) expect(shown.includes(MARKUP) || "shows no markup").toBe(true);
      });
      expect(faults).toEqual([]);
    }, 600_000);

    test("keeps every window usable at 200% text", async () => {
      await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
      const faults = await faultsOf(names, async (name, id) => {
        await screenshot(page, `[id="${id}"]`, `large-${system}-${name}`);
        await expectFitsLargeText(page, id);
      });
      expect(faults).toEqual([]);
    });
  });
}
