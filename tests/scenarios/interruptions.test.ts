import { expect, it } from "vitest";
import { addShorthands, openLevelZero } from "../level-zero/table";
import { call, dismissRules, switchOn } from "../shared/support";
import { describeBrowser, joinTable, openTable, reloadTable, settle } from "../support";
import { delayWrites, disconnectAfter } from "./network";

const holdings = (page) => page.evaluate(() => ({ gold: pip.inventory.coins.goldValue, cards: game.messages.size }));

describeBrowser("a save", () => {
  it("is made and announced once when Confirm is double-clicked on a slow connection", async () => {
    const page = await openTable({ system: "pf2e" });
    await switchOn(page, "abp");
    await delayWrites(page, "Actor", 200);
    await call(page, "open", "levelUp", "@Mira");
    await page.locator('.vp-option[data-value="stealth"]').click();
    await page.locator("[data-action=confirm]").dblclick();
    await page.locator("form[id^=vp-levelUp]").waitFor({ state: "detached" });
    await settle(page);
    const stored = await page.evaluate(
      () => game.actors.getName("Mira").getFlag("variant-progression", "progress").ledger,
    );
    expect([Object.keys(stored).length, await page.evaluate(() => game.messages.size)]).toEqual([1, 1]);
  });

  it.each([0, 1, 2])("that loses its connection after %i writes gives one purse and card, or none", async (writes) => {
    const page = await openLevelZero({ track: "staged" });
    await disconnectAfter(page, writes);
    await page.evaluate(() => void build(pip));
    await page.waitForFunction(() => globalThis.disconnected);
    await addShorthands(await reloadTable(page));

    await page.evaluate(() => void pip.sheet.render(true));
    await page.locator(".window-app").waitFor();
    if (writes === 0) expect(await holdings(page)).toEqual({ gold: 0, cards: 0 });
    else await expect.poll(() => holdings(page)).toEqual({ gold: 5, cards: 1 });
  });

  it("that grants nothing still gets its card after a disconnect, and an old card that was deleted stays so", async () => {
    const page = await openTable({ system: "pf2e" });
    async function cardsAfterReload() {
      await reloadTable(page);
      await page.evaluate(() => void game.actors.getName("Mira").sheet.render(true));
      await page.locator(".vp-potency").waitFor({ state: "attached" });
      await settle(page);
      return () => page.evaluate(() => game.messages.map(({ content }) => content.includes("Stealth")));
    }
    await switchOn(page, "abp");
    await disconnectAfter(page, 1);
    call(page, "choose", "@Mira", "abp.3.new", "stealth").catch(Boolean);
    await page.waitForFunction(() => globalThis.disconnected);
    await expect.poll(await cardsAfterReload()).toEqual([true]);
    expect(await (await cardsAfterReload())()).toEqual([true]);

    await page.evaluate(async () => {
      const mira = game.actors.getName("Mira");
      const [id] = Object.keys(mira.getFlag("variant-progression", "progress").ledger);
      await mira.setFlag("variant-progression", `progress.ledger.${id}.at`, Date.now() - 60 * 60 * 1000);
      await game.messages.contents[0].delete();
    });
    expect(await (await cardsAfterReload())()).toEqual([]);
  });

  it("still resolves and gives the purse when its chat card cannot be posted", async () => {
    const page = await openLevelZero({ track: "staged" });
    const outcome = await page.evaluate(() => {
      CONFIG.ChatMessage.documentClass.createDocuments = () => Promise.reject(new Error("The chat log is closed"));
      return refusal(build(pip));
    });
    expect([outcome, await holdings(page)]).toEqual(["accepted", { gold: 5, cards: 0 }]);
  });

  it.each(["00", "zz"])("made by two people at once gives one purse (the slower one's ids start %s)", async (start) => {
    const gm = await openLevelZero({ track: "staged" });
    const player = await joinTable(gm, { user: "player" });
    await addShorthands(player);
    // Ids settle which of two simultaneous saves stands.
    await player.evaluate((start) => {
      const { randomID } = foundry.utils;
      foundry.utils.randomID = () => start + randomID(14);
    }, start);
    await Promise.all([delayWrites(gm, "Actor", 100), delayWrites(player, "Actor", 400)]);
    await Promise.all([gm, player].map((page) => page.evaluate(() => refusal(build(pip)))));
    await settle(gm);
    expect((await holdings(gm)).gold).toBe(5);
  });
});

describeBrowser("a drafted answer that could later be revised", () => {
  it("is dropped when someone else saves theirs first", async () => {
    const gm = await openTable({ system: "pf2e" });
    await gm.evaluate(() =>
      game.actors
        .getName("Mira")
        .update({
          "system.details.level.value": 17,
          "system.build.attributes.manual": true,
          "system.abilities": { dex: { mod: 4 } },
        })
        .then(Boolean),
    );
    await switchOn(gm, "abp");
    const player = await joinTable(gm, { user: "player" });
    await dismissRules(player);
    const { id } = (await call(gm, "pending", "@Mira")).find(({ options }) =>
      options.some(({ value }) => value === "included"),
    );
    await call(player, "open", "levelUp", "@Mira");
    await player.locator('.vp-option[data-value="add"]').click();
    await player.locator('.vp-option[data-value="add"][aria-pressed="true"]').waitFor();
    await call(gm, "choose", "@Mira", id, "included");
    await player.getByText("This choice has already been made").waitFor();
  });
});
