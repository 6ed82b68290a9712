import { beforeAll, expect, test } from "vitest";
import { call, switchOn } from "../shared/support";
import { describeBrowser, expectFits, openTable, screenshot } from "../support";
import { drop, expectPresentable, figure, foe, lastNotification, select, stage, uuidOf } from "./support";

const goods = (name, type, gp, quantity = 1) => ({ name, type, system: { quantity, price: { value: { gp } } } });

describeBrowser("the treasure tracker", () => {
  let page;
  let tracker;
  beforeAll(async () => {
    page = await openTable({ system: "pf2e", world: "treasure" });
    tracker = page.locator("#vp-treasure");
    await call(page, "open", "treasure");
  });

  const stored = () => page.evaluate(() => game.settings.get("variant-progression", "treasure"));
  const checkUp = async () => (await call(page, "checkUp")).map(({ message }) => message).join("\n");

  test("needs a party", async () => {
    expect(await tracker.locator(".vp-note").innerText()).toContain("Party level: the party is empty");
    await expect(call(page, "logTreasure", { gp: 5 })).rejects.toThrow("level: the party is empty");
  });

  test("records typed amounts and a foe's gear, once, and changes no inventory", async () => {
    const items = [
      goods("<i>Idol</i>", "treasure", 25, 2),
      goods("Blade", "weapon", 140),
      goods("Tonic", "consumable", 10),
      goods("Rag", "equipment", 0),
    ];
    await stage(page, [3, 3, 3, 3], [foe("Bandit", 3, { items })], 500);
    await switchOn(page, "noLevel");
    const writes = await page.evaluate(() => sandbox.writes);
    await call(page, "logTreasure", { gp: 190, level: 1, note: "The mill" });
    await tracker.getByLabel("Kind").selectOption("permanent");
    await tracker.getByLabel("Party level", { exact: true }).fill("22");
    await tracker.getByLabel("Value (gp)").fill("610");
    await page.keyboard.press("Enter");
    await lastNotification(page).toBe("Party level: must be at most 20, not 22.");
    await tracker.getByLabel("Party level", { exact: true }).fill("2");
    await page.keyboard.press("Enter");
    await page.keyboard.press("Enter");
    await figure(tracker, "drift").toBe("The party's treasure is 10.3% above the expected total: 75 gp too much.");
    await figure(tracker, "verdict").toBe("Within 25%");

    await select(page, "Bandit|Hero 1");
    await tracker.getByRole("button", { name: "Record selected" }).click();
    await figure(tracker, "drift").toBe("The party's treasure is 37.9% above the expected total: 275 gp too much.");
    await tracker.getByRole("button", { name: "Record selected" }).click();
    await lastNotification(page).toBe("All of that is in the treasure log already.");
    expect(await tracker.locator("[data-entry] th").allInnerTexts()).toEqual([
      "Tonic",
      "Blade",
      "<i>Idol</i> ×2",
      "610 gp",
      "The mill",
    ]);
    expect(await tracker.locator(".vp-note").innerText()).toMatch(
      /Hold back 275 gp.*hard to buy and sell.*Automatic Bonus/,
    );
    expect(await page.evaluate(() => sandbox.writes)).toBe(writes);
    expect(await checkUp()).toContain("275 gp too much");
    await expectPresentable(page, "treasure");
  });

  test("draws each column in proportion", async () => {
    const heights = (kind) =>
      tracker.locator(`rect.${kind}`).evaluateAll((bars) => bars.map((bar) => bar.height.baseVal.value));
    const [expected, awarded] = [await heights("expected"), await heights("awarded")];
    expect([...expected, ...awarded].map((height) => Math.round((175 * height) / expected[0]))).toEqual([
      175, 300, 250, 190, 610, 200,
    ]);
  });

  test("takes a dropped compendium item, and removes it again", async () => {
    await drop(tracker, await page.evaluate(() => game.packs.get("pf2e.equipment-srd").index.getName("Rapier").uuid));
    await figure(tracker, "awarded").toBe("1,002 gp");
    await tracker.getByRole("button", { name: "Remove Rapier" }).click();
    await figure(tracker, "awarded").toBe("1,000 gp");
    await drop(tracker, await uuidOf(page, "Hero 1"));
    await lastNotification(page).toBe("Nothing there has a Price.");
  });

  test("follows the treasure plan of Automatic Bonus Progression", async () => {
    await switchOn(page, "abp");
    expect(await call(page, "treasure")).toMatchObject({ expected: 170, awarded: 240 });
    await tracker.getByText("Another 760 gp in the log").waitFor();
    await figure(tracker, "plan").toMatch(/Currency\s+120 gp\s+Consumables.*scrolls and wands/s);
    await call(page, "configure", { abp: { treasure: "none" } });
    await figure(tracker, "drift").toContain("no drift to report");
    await call(page, "configure", { abp: { state: "off" } });
  });

  test("lets the GM override the party's numbers, and forgets progress at the next level", async () => {
    await tracker.getByText("How the expected total").click();
    await tracker.getByLabel("Progress").fill("100");
    await page.keyboard.press("Tab");
    await figure(tracker, "expected").toContain("975 gp");
    await call(page, "trackTreasure", { startLevel: 2, partySize: 6 });
    expect(await call(page, "treasure")).toMatchObject({ expected: 1200, awarded: 810 });
    await stage(page, [4, 4, 4, 4]);
    await call(page, "trackTreasure", { startLevel: null, partySize: null });
    expect(await call(page, "treasure")).toMatchObject({ progress: 0, expected: 975 });
  });

  test("refuses bad input, and keeps entries that it cannot read", async () => {
    await expect(call(page, "logTreasure", { gp: "lots" })).rejects.toThrow("gp: must be a number");
    await expect(call(page, "unlogTreasure", "missing")).rejects.toThrow("no entry missing");
    await page.evaluate(() =>
      game.settings.set("variant-progression", "treasure", { version: 1, entries: [{ gp: "x" }] }),
    );
    await Promise.all([1, 2].map((gp) => call(page, "logTreasure", { gp })));
    expect((await stored()).entries.map(({ gp }) => gp)).toEqual(["x", 1, 2]);
    expect(await checkUp()).toContain("cannot be read (1)");
    await page.evaluate(() => game.settings.set("variant-progression", "treasure", { version: 2 }));
    await expect(call(page, "logTreasure", { gp: 1 })).rejects.toThrow("2");
    expect(await stored()).toEqual({ version: 2 });
  });

  test("records a container's contents, bombs as consumables, and only the growth of a stack", async () => {
    const bag = { ...goods("Sack", "backpack", 1), _id: "sack000000000000" };
    const [coins, bomb] = [goods("Coins", "treasure", 1, 30), goods("Bomb", "weapon", 3)];
    Object.assign(coins.system, { containerId: bag._id });
    Object.assign(bomb.system, { containerId: bag._id, traits: { value: ["consumable"] } });
    await page.evaluate(() => game.settings.set("variant-progression", "treasure", {}));
    await stage(page, [5, 5, 5, 5], [foe("Chest", 1, { items: [bag, coins, bomb] })], 800);
    const entries = await page.evaluate(async () => {
      const { api } = game.modules.get("variant-progression");
      const { items } = game.actors.getName("Chest");
      await api.logLoot(items.getName("Sack"));
      await items.getName("Coins").update({ "system.quantity": 50 });
      await api.logLoot(game.actors.getName("Chest"), items.getName("Coins"));
      return (await api.treasure()).entries.map(({ note, kind, gp }) => [note, kind, gp]);
    });
    expect(entries).toEqual([
      ["Sack", "permanent", 1],
      ["Coins ×30", "currency", 30],
      ["Bomb", "consumable", 3],
      ["Coins ×20", "currency", 20],
    ]);
    await tracker.getByText("from the start of level 5").waitFor();
  });

  test("puts back what was removed", async () => {
    for (const name of ["Bomb", "Sack"]) await tracker.getByRole("button", { name: `Remove ${name}` }).click();
    await figure(tracker, "awarded").toBe("50 gp");
    await screenshot(page, "#vp-treasure", "treasure-removed");
    for (const total of ["51 gp", "54 gp"]) {
      await tracker.getByRole("button", { name: "Put back" }).click();
      await figure(tracker, "awarded").toBe(total);
    }
    await expect(call(page, "logLoot", "@Chest")).rejects.toThrow("in the treasure log already");
  });

  test("shows a level 0 party's budget and XP", async () => {
    await stage(page, [0, 0, 0, 0]);
    await switchOn(page, "levelZero");
    await figure(tracker, "plan").toMatch(/Total value\s+40 gp\s+Currency\s+30 gp\s+XP for each stage\s+800/);
  });

  test("expects a quarter of that halfway through the first of two stages", async () => {
    await page.evaluate(() => game.settings.set("variant-progression", "treasure", {}));
    await stage(page, [0, 0, 0, 0], [], 400);
    expect(await call(page, "treasure")).toMatchObject({ expected: 20 });
    await call(page, "configure", { levelZero: { track: "staged" } });
    expect(await call(page, "treasure")).toMatchObject({ expected: 10 });
  });

  test("stays usable with text twice as large, as do the other tools", async () => {
    await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    for (const name of ["treasure", "encounter", "dcReference"]) {
      await call(page, "open", name);
      await screenshot(page, `#vp-${name}`, `${name}-large`);
      await expectFits(page, `#vp-${name}`);
    }
  });
});
