import { beforeAll, expect, test } from "vitest";
import { call, dismissRules, setLevel, switchOn } from "../shared/support";
import { describeBrowser, expectAccessible, expectFits, joinTable, openTable, screenshot, settle } from "../support";
import { addHelpers } from "./support";

const DAY = 24 * 60 * 60;

describeBrowser("Automatic Bonus Progression at the table", () => {
  let gm, player;
  const potency = async () => (await call(player, "progress", "@Mira")).state.abp.potency;
  const messages = async () => (await call(gm, "checkUp")).map(({ message }) => message).join("\n");
  const advance = async (days) => {
    await gm.evaluate((seconds) => game.time.advance(seconds), days * DAY);
    await settle(gm, player);
  };
  async function inspect(page, selector, name) {
    await expectAccessible(page, selector);
    await expectFits(page, selector);
    await screenshot(page, selector, name);
  }

  beforeAll(async () => {
    gm = await openTable({ system: "pf2e" });
    await switchOn(gm, "abp");
    player = await joinTable(gm, { user: "player" });
    await dismissRules(player);
    await Promise.all([gm, player].map(addHelpers));
  });

  test("the badge leads to a level 3 pick of two clicks, and then goes", async () => {
    await player.evaluate(() => void game.actors.getName("Mira").sheet.render(true));
    await player.locator(".vp-badge").waitFor();
    await screenshot(player, ".app:has(.vp-badge)", "abp-sheet-badge");
    await player.locator(".vp-badge").click();
    await player.locator('[data-choice="abp.3.new"][data-value="stealth"]').click();
    await player.locator('[data-action="confirm"]').click();
    await player.locator(".vp-badge").waitFor({ state: "detached" });
    expect(await potency()).toEqual({ stealth: 1 });
  });

  test("retraining takes four clicks from the sheet and a week of world time", async () => {
    await player.evaluate(() => closeWindows());
    await player.locator('.sheet-navigation [data-tab="proficiencies"]').click();
    await screenshot(player, ".app:has(.vp-potency)", "abp-sheet");
    await player.getByRole("button", { name: "Stealth +1", exact: true }).click();
    await player.locator('[data-action="to"][data-skill="arcana"]').click();
    await inspect(player, '[id^="vp-retrain"].application', "retrain");
    await player.getByRole("button", { name: "Retrain for 7 days" }).click();
    await player.locator(".vp-potency", { hasText: "7 days to go" }).waitFor();
    await inspect(player, '[id^="vp-retrain"].application', "retrain-under-way");
    expect(await messages()).toContain("Mira: Retraining from Stealth to Arcana: 7 days to go.");

    await expect(call(player, "finishRetraining", "@Mira")).rejects.toThrow("A GM can waive");
    await expect(call(player, "retrain", "@Mira", { from: "stealth", to: "nature" })).rejects.toThrow(
      "already retraining",
    );
    await advance(6);
    expect(await potency()).toEqual({ stealth: 1 });
    await advance(1);
    await expect.poll(potency).toEqual({ arcana: 1 });
    await gm.locator(".chat-message", { hasText: "from Stealth to Arcana in one week" }).waitFor({ state: "attached" });
    await player.evaluate(() => Promise.all([closeWindows(), game.actors.getName("Mira").sheet.close()]).then(Boolean));
  });

  test("only a GM waives the week, and a stopped retraining changes nothing", async () => {
    const request = { from: "arcana", to: "stealth" };
    await expect(call(player, "retrain", "@Mira", { ...request, waive: true })).rejects.toThrow("Only a GM");
    await expect(call(player, "setApex", "@Mira", "dex")).rejects.toThrow("Only a GM");
    await call(player, "retrain", "@Mira", request);
    await call(player, "cancelRetraining", "@Mira");
    await advance(8);
    expect(await potency()).toEqual({ arcana: 1 });
    await call(gm, "retrain", "@Mira", { ...request, waive: true });
    await expect.poll(potency).toEqual({ stealth: 1 });
  });

  test("a table that keeps no clock retrains at once, and it is logged as one week", async () => {
    await call(gm, "configure", { abp: { retraining: "atOnce" } });
    await dismissRules(player);
    await call(player, "open", "retrain", "@Mira");
    await player.locator('[data-action="from"]').click();
    await player.locator('[data-action="to"][data-skill="nature"]').click();
    await player.getByRole("button", { name: "Spend a week retraining" }).click();
    await gm.locator(".chat-message", { hasText: "from Stealth to Nature in one week" }).waitFor({ state: "attached" });
    await call(player, "retrain", "@Mira", { from: "nature", to: "stealth" });
    expect(await potency()).toEqual({ stealth: 1 });
  });

  test("a jump opens one dialog, for the person who made it, and level 20 takes four clicks", async () => {
    await setLevel(player, "Mira", 19);
    const dialog = player.locator('[id^="vp-levelUp"].application');
    const pickAll = async (ids) => {
      for (const id of ids)
        await dialog.locator(`[data-choice="abp.${id}"].vp-option:not([aria-disabled])`).first().click();
      await screenshot(player, '[id^="vp-levelUp"].application', `abp-level-${ids[0]}`);
      await dialog.locator('[data-action="confirm"]').click();
      await expect.poll(() => call(player, "pending", "@Mira")).toEqual([]);
      await player.evaluate(() => closeWindows());
    };
    await pickAll(["6.new", "9.raise2", "13.new", "15.new", "17.raise3", "17.new", "17.apex"]);
    await setLevel(player, "Mira", 20);
    await pickAll(["20.raise3", "20.raise2", "20.new"]);
    expect(Object.values(await potency()).sort()).toEqual([1, 1, 2, 2, 3, 3]);
    expect(await gm.locator('[id^="vp-levelUp"]').count()).toBe(0);
  });

  test("the GM's windows report loot and opt a character out", async () => {
    await call(gm, "open", "lootReport");
    await gm.locator("#vp-lootReport tr", { hasText: "+1 weapon potency and striking" }).getByText("100 gp").waitFor();
    await inspect(gm, "#vp-lootReport", "loot-report");
    await gm.evaluate(() => closeWindows());
    await call(gm, "open", "abpOptions", "@Mira");
    await inspect(gm, '[id^="vp-abpOptions"].application', "abp-options");
    await gm.getByLabel("uses runes and item bonuses").check();
    await expect.poll(() => gm.evaluate(() => game.actors.getName("Mira").flags.pf2e.disableABP)).toBe(true);
    await gm.evaluate(() => closeWindows());
    await call(gm, "open", "levelUp", "@Mira");
    await gm.locator('[data-window="abpOptions"]').waitFor();
    expect(await gm.locator('[data-window="retrain"]').count()).toBe(0);
    await gm.evaluate(() => closeWindows());
  });

  test("PF2e Leveler's prompt is not competed with, and Toolbelt's runes are reported", async () => {
    await gm.evaluate(async () => {
      for (const [id, key] of [
        ["pf2e-leveler", "autoApplyOnLevelUp"],
        ["pf2e-toolbelt", "arp.enabled"],
      ]) {
        game.modules.set(id, { id, active: true, version: "1" });
        game.settings.register(id, key, { scope: "world", type: Boolean, default: true });
      }
      await game.actors
        .getName("Torvald")
        .update({ "flags.pf2e-leveler.plan": { levels: { 10: { classFeats: [] } } } });
    });
    await setLevel(gm, "Torvald", 10);
    expect(await messages()).toContain("Automatic Rune Progression");
    expect(await gm.locator('[id^="vp-levelUp"]').count()).toBe(0);
    await setLevel(gm, "Torvald", 11);
    await gm.locator('[id^="vp-levelUp"].application').waitFor();

    // Toolbelt does this whenever a GM joins.
    await gm.evaluate(() =>
      game.settings.set("pf2e", "automaticBonusVariant", "noABP").then(closeWindows).then(Boolean),
    );
    expect(await messages()).toContain("Automatic Rune Progression");
  });

  test("the panel warns of an alchemist before the variant is switched on, unless a house rule covers them", async () => {
    await call(gm, "configure", { abp: { state: "off" } });
    await gm.evaluate(() => make("Fumbler", 3, { items: [{ type: "class", name: "Alchemist" }] }).then(Boolean));
    await call(gm, "open", "settings");
    await gm.locator('[data-action="setState"][data-variant="abp"][data-state="on"]').click();
    await gm.locator("#vp-settings .warning", { hasText: "Fumbler is an alchemist" }).waitFor();
    await screenshot(gm, "#vp-settings", "abp-settings");
    const { warnings } = await call(gm, "previewChange", { abp: { state: "on", keepItemBonuses: ["alchemical"] } });
    expect(warnings.join()).not.toContain("Fumbler");
  });
});
