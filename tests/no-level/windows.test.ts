import { beforeAll, expect, test } from "vitest";
import { describeBrowser, expectAccessible, expectFits, joinTable, openTable, screenshot, settle } from "../support";
import { dismissRules } from "../shared/support";
import { addHelpers, configure } from "./helpers";

describeBrowser("sheets, opt-outs and journals without level", () => {
  let page, player;
  const closeAll = () =>
    page.evaluate(async () => {
      const ours = [...foundry.applications.instances.values()].filter(({ hasFrame }) => hasFrame);
      await Promise.all([...Object.values(ui.windows), ...ours].map((app) => app.close()));
    });

  async function openSheet(name) {
    await closeAll();
    await page.evaluate((name) => void actor(name).sheet.render(true), name);
    const sheet = page.locator(".window-app", { has: page.locator(".vp-no-level-status") });
    await sheet.waitFor();
    return sheet;
  }

  beforeAll(async () => {
    page = await addHelpers(await openTable({ system: "pf2e" }));
    await configure(page, { state: "on" });
    player = await addHelpers(await joinTable(page, { user: "player" }));
    await dismissRules(player);
    await page.bringToFront();
  });

  test("no sheet saves a reduced number, and a typed AC is saved as typed", async () => {
    const systemOf = (name) => page.evaluate((name) => actor(name).toObject().system, name);
    for (const name of ["Mire Warden", "Rope Ferry", "Sluice Trap"]) {
      const sheet = await openSheet(name);
      const before = await systemOf(name);
      for (const typed of [`${name}!`, name]) {
        await sheet.locator("[name=name]").fill(typed);
        await sheet.locator("[name=name]").press("Tab");
        await page.waitForFunction((typed) => actor(typed), typed);
      }
      expect(await systemOf(name)).toMatchObject(before);
    }
    const armor = () =>
      page.evaluate(() => [
        actor("Sluice Trap")._source.system.attributes.ac.value,
        actor("Sluice Trap").armorClass.value,
      ]);
    const field = page.locator('[data-vp-path="system.attributes.ac.value"]');
    expect(await field.inputValue()).toBe("19");
    await field.focus();
    expect(await field.inputValue()).toBe("27");
    await field.fill("19");
    await field.press("Tab");
    await expect.poll(armor).toEqual([19, 11]);

    await page.evaluate(() =>
      actor("Sluice Trap").update({ "system.attributes.ac.value": 11, img: "x.webp" }).then(Boolean),
    );
    expect(await armor(), "a form that we could not guard").toEqual([19, 11]);
  });

  test("another module's ApplicationV2 sheet saves no reduced number either", async () => {
    await closeAll();
    await page.evaluate(async () => {
      class OtherSheet extends foundry.applications.sheets.ActorSheetV2 {
        static DEFAULT_OPTIONS = { classes: ["other-sheet"], form: { submitOnChange: true } };
        async _renderHTML() {
          const armor = `<input type="number" name="system.attributes.ac.value" value="${this.actor.armorClass.value}">`;
          return `<input name="system.details.blurb">${armor}`;
        }
        _replaceHTML(html, content) {
          content.innerHTML = html;
        }
      }
      await new OtherSheet({ document: actor("Toll Bandit") }).render(true);
    });
    await page.locator(".other-sheet .vp-no-level-status").waitFor();
    await page.fill('[name="system.details.blurb"]', "Edited");
    await page.keyboard.press("Enter");
    const stored = () => page.evaluate(() => actor("Toll Bandit").toObject().system);
    await expect.poll(stored).toMatchObject({ details: { blurb: "Edited" }, attributes: { ac: { value: 18 } } });
  });

  test("a sheet shows second totals without level, and loses its marks when the variant goes off", async () => {
    expect(await (await openSheet("Rope Ferry")).innerText()).toContain("Athletics (DC 17) or River Lore (DC 15)");
    const sheet = await openSheet("Mire Warden");
    expect(await sheet.innerText()).toContain("Without level: (21 behind its reed shield)");
    expect(await sheet.locator(".vp-no-level-status").innerText()).toBe("Less level 9");
    await screenshot(page, ".window-app", "no-level-sheet");
    await configure(page, { state: "off" });
    await expect.poll(() => page.locator("[class*=vp-no-level]").count()).toBe(0);
    await configure(page, { state: "on" });
  });

  test("a GM exempts one actor, a folder, or all that a search finds", async () => {
    await page.evaluate(async () => {
      const outer = await Folder.create({ name: "Flattened <b>by hand</b>", type: "Actor" });
      const inner = await Folder.create({ name: "Bandits", type: "Actor", folder: outer.id });
      await actor("Toll Bandit").update({ folder: inner.id });
    });
    const armor = (tab) =>
      tab.evaluate(() => ["Mire Warden", "Toll Bandit", "Rope Ferry"].map((name) => actor(name).armorClass.value));
    await (await openSheet("Mire Warden")).locator(".vp-no-level-status").click();
    const window = page.locator("#vp-noLevelActors");
    await window.getByLabel("Mire Warden keeps").check();
    await expect.poll(() => armor(page)).toEqual([28, 16, 14]);

    await window.getByRole("searchbox").fill("");
    await window.getByLabel("Flattened <b>by hand</b> keeps").check();
    await expect.poll(() => armor(player)).toEqual([28, 18, 14]);
    await window.getByText("18 → 18").waitFor();
    expect(await window.getByLabel("Toll Bandit keeps").isDisabled()).toBe(true);
    await expectAccessible(page, "#vp-noLevelActors");
    await expectFits(page, "#vp-noLevelActors");
    await screenshot(page, "#vp-noLevelActors", "no-level-actors");

    await window.getByRole("button", { name: "Untick all found" }).click();
    await expect.poll(() => armor(player)).toEqual([19, 16, 14]);
    await window.getByRole("searchbox").pressSequentially("rope f");
    await window.getByText("Creatures found: 1").waitFor();
    expect(await window.getByRole("searchbox").inputValue()).toBe("rope f");
    await window.getByRole("button", { name: "Tick all found", exact: true }).click();
    await expect.poll(() => armor(page)).toEqual([19, 16, 18]);
  });

  test("a folder's level converts its journal, and one DC is marked as simple in two clicks", async () => {
    const unconverted = () =>
      page.evaluate(async () =>
        (await api.checkUp()).map(({ message }) => message).filter((line) => line.includes("Mill House")),
      );
    expect(await unconverted()).toEqual([
      expect.stringMatching(/no level.*\(2\)/),
      expect.stringMatching(/prose.*\(1\)/),
    ]);

    await closeAll();
    await page.evaluate(async () => {
      await game.journal.getName("The Mill House").sheet.render(true);
      await api.open("noLevelJournals");
    });
    const shown = () =>
      page.locator(".application [data-pf2-dc]").evaluateAll((links) => links.map(({ dataset }) => +dataset.pf2Dc));
    expect(await shown()).toEqual([26, 30, 11]);
    await page.getByLabel("Level of The Drowned Mill").fill("9");
    await page.keyboard.press("Tab");
    await expect.poll(shown).toEqual([17, 21, 11]);
    await page.getByText("2 converted").first().waitFor();
    await expectAccessible(page, "#vp-noLevelJournals");
    await expectFits(page, "#vp-noLevelJournals");
    await screenshot(page, "#vp-noLevelJournals", "no-level-journals");
    await page.evaluate(() => foundry.applications.instances.get("vp-noLevelJournals").close().then(Boolean));
    await screenshot(page, ".application:has([data-pf2-dc])", "no-level-page");

    await page.getByRole("button", { name: "Printed 30, less level 9: 21." }).click();
    await page.locator("#vp-journalDc").waitFor();
    await expectAccessible(page, "#vp-journalDc");
    await screenshot(page, "#vp-journalDc", "journal-dc");
    await page.getByRole("button", { name: "A simple DC: master" }).click();
    await expect.poll(shown).toEqual([17, 25, 11]);
    expect(await unconverted()).toEqual([expect.stringContaining("prose")]);

    await settle(page, player);
    const seen = await player.evaluate(() => {
      const [relativeTo] = game.journal.getName("The Mill House").pages;
      return game.pf2e.TextEditor.enrichHTML(relativeTo.text.content, { relativeTo });
    });
    expect(seen).toContain('data-pf2-dc="25"');
    expect(seen).toContain("(15 without level)");
    expect(seen).not.toMatch(/DC (17|25|26|30)|Printed/);
  });

  test("a mark can be clicked in a journal that has moved to another browser window", async () => {
    await closeAll();
    await page.evaluate(async () => {
      const { element } = await game.journal.getName("The Mill House").sheet.render(true);
      const { contentDocument } = document.body.appendChild(document.createElement("iframe"));
      contentDocument.body.append(element);
      element.querySelector("button.vp-no-level-mark").click();
    });
    expect(await page.locator("#vp-journalDc").innerText()).toContain("DC 26");
  });

  test("the nearest level applies, and bad requests are refused with the cause", async () => {
    const found = await page.evaluate(async () => {
      const [journalPage] = game.journal.getName("The Mill House").pages;
      const values = async () => (await api.journalDcs(journalPage)).map(({ value, status }) => `${value} ${status}`);
      await api.setJournalLevel(journalPage, 0);
      const atZero = await values();
      await api.setJournalLevel(journalPage, null);
      await api.markJournalDc(journalPage, 1, null);
      const requests = [
        () => api.setJournalLevel(journalPage, "nine"),
        () => api.setJournalLevel(actor("Mira"), 9),
        () => api.markJournalDc(journalPage, 2, "simple"),
        () => api.keepPrintedNumbers([actor("Mire Warden"), actor("Mira")]),
      ];
      const writes = sandbox.writes;
      const refusals = await Promise.all(requests.map((request) => request().catch(({ message }) => message)));
      return { atZero, inherited: await values(), refusals, writes: sandbox.writes - writes };
    });
    expect(found).toEqual({
      atZero: ["26 level", "25 simple", "24 prose"],
      inherited: ["17 level", "21 level", "15 prose"],
      refusals: [/^Level: must be a number/, /journal folder/, /no check link at position 2/, /NPCs, hazards/].map(
        (pattern) => expect.stringMatching(pattern),
      ),
      writes: 0,
    });
    await expect(player.evaluate(() => api.keepPrintedNumbers(actor("Mire Warden")))).rejects.toThrow("Only a GM");
  });
});
