import { readFile } from "node:fs/promises";
import { expect, it } from "vitest";
import {
  describeBrowser,
  expectAccessible,
  expectFits,
  joinTable,
  openTable,
  reloadTable,
  screenshot,
  settle,
} from "../support";
import { call, configOf, dismissRules, switchOn, warnings } from "./support";

const PANEL = "#vp-settings";
const state = (page, variant, to) => page.locator(`[data-action=setState][data-variant=${variant}][data-state=${to}]`);
const native = (page, key) => page.evaluate((name) => game.settings.get(game.system.id, name), key);
const setNative = (page, key, value) =>
  page.evaluate(([name, to]) => game.settings.set(game.system.id, name, to).then(Boolean), [key, value]);
const wardenAc = (page) => page.evaluate(() => game.actors.getName("Mire Warden").armorClass.value);
const cardNames = (page) => page.locator(".vp-variant").evaluateAll((all) => all.map((card) => card.dataset.variant));
const upload = (page, buffer) =>
  page.locator(`${PANEL} input[type=file]`).setInputFiles({ name: "rules.json", mimeType: "text/plain", buffer });

async function save(page) {
  await page.locator(`${PANEL} [data-action=save]:not([aria-disabled=true])`).click();
  await page.getByText("Nothing to save.").waitFor();
}

describeBrowser("the settings panel", () => {
  it.each([13, 14])("previews a variant, then applies it on every client (Foundry %i)", async (foundry) => {
    const gm = await openTable({ system: "pf2e", foundry });
    const player = await joinTable(gm, { user: "player" });
    expect(await native(gm, "proficiencyVariant")).toBe(false);
    await gm.evaluate(() => ui.sidebar.changeTab("settings"));
    await gm.getByRole("button", { name: "Choose variants" }).click();
    await gm.locator(PANEL).waitFor();
    expect(await cardNames(gm)).toEqual(["abp", "freeArchetype", "levelZero", "noLevel", "twentySided"]);
    await screenshot(gm, PANEL, "settings-first");

    await state(gm, "noLevel", "trial").click();
    const warden = gm.locator(`${PANEL} .vp-side details`, { hasText: "Mire Warden" });
    expect(await warden.textContent()).toContain("28 → 19");
    expect([await wardenAc(gm), await native(gm, "proficiencyVariant")]).toEqual([28, false]);
    await expectFits(gm, PANEL);
    await screenshot(gm, PANEL, "settings");

    await save(gm);
    expect([await wardenAc(gm), await native(gm, "proficiencyVariant")]).toEqual([19, true]);
    await expect.poll(() => wardenAc(player)).toBe(19);
    expect(await gm.evaluate(() => sandbox.writes)).toBe(0);

    await gm.getByRole("button", { name: "Prepare to disable" }).click();
    await gm.getByText("Every variant is off", { exact: true }).waitFor();
    await expect.poll(() => wardenAc(gm)).toBe(28);
    expect(await native(gm, "proficiencyVariant")).toBe(false);
  });

  it.each([
    ["pf2e", ["abp", "freeArchetype", "levelZero", "noLevel", "twentySided"]],
    ["nimble", ["tiers", "twentySided"]],
    ["plain", ["twentySided"]],
  ])("draws every setting that %s can run, accessibly", async (system, variants) => {
    const page = await openTable({ system });
    await switchOn(page, ...variants);
    await call(page, "open", "settings");
    expect(await cardNames(page)).toEqual(variants);
    await page.locator(`${PANEL} details`).evaluateAll((all) => all.forEach((section) => (section.open = true)));
    await expectFits(page, PANEL);
    await expectAccessible(page, PANEL);
    await screenshot(page, PANEL, `settings-${system}`);
    if (system !== "pf2e") await expect(switchOn(page, "abp")).rejects.toThrow(`cannot run in a ${system} world`);
  });

  it("edits a table, and refuses a bad cell by name", async () => {
    const page = await openTable({ system: "pf2e" });
    await call(page, "open", "settings");
    await state(page, "abp", "on").click();
    await page.locator("[data-variant=abp] summary", { hasText: "House rules" }).click();
    await page.locator('[data-action=addRow][data-path="abp.extraPotency"]').click();
    const levels = page.locator('[data-path="abp.extraPotency.0.levels"]');
    await levels.fill("3, eleven");
    await levels.blur();
    expect(await page.locator(`${PANEL} .vp-side [role=alert]`).textContent()).toBe(
      'abp.extraPotency.0.levels.1: must be a number, not "eleven".',
    );
    expect(await page.locator(".vp-setting [role=alert]").textContent()).toMatch(/^Levels.*, row 1: must be a number/);
    await screenshot(page, PANEL, "settings-fault");
    await levels.fill(" 3 11,17 ");
    await levels.blur();
    await save(page);
    expect((await configOf(page)).abp.extraPotency).toEqual([{ target: "spellAttack", levels: [3, 11, 17] }]);
  });

  it("adopts a native switch, suspends with it, and leaves it as it was found", async () => {
    const page = await openTable({ system: "pf2e" });
    await setNative(page, "automaticBonusVariant", "ABPRulesAsWritten");
    await switchOn(page, "abp", "noLevel");
    expect((await configOf(page)).abp.propertyRunes).toBe("remove");
    await call(page, "configure", { abp: { propertyRunes: "keep" } });
    expect(await native(page, "automaticBonusVariant")).toBe("ABPFundamentalPotency");

    await call(page, "open", "settings");
    await setNative(page, "proficiencyVariant", false);
    await page.locator("[data-variant=noLevel]").getByText("Suspended", { exact: true }).waitFor();
    await expect.poll(() => wardenAc(page)).toBe(28);
    await call(page, "configure", { noLevel: { gapWarning: 6 } });
    expect(await native(page, "proficiencyVariant")).toBe(false);
    await page.getByRole("button", { name: "Resume" }).click();
    await expect.poll(() => wardenAc(page)).toBe(19);

    await call(page, "prepareToDisable");
    expect(await native(page, "automaticBonusVariant")).toBe("ABPRulesAsWritten");
    expect(await native(page, "proficiencyVariant")).toBe(false);
    await page.getByText("stays on, as this module did not turn it on").waitFor();
  });

  it("names the choices that a change would suspend, and warns during a combat", async () => {
    const page = await openTable({ system: "pf2e" });
    await switchOn(page, "abp");
    await call(page, "choose", "@Mira", "abp.3.new", "stealth");
    await page.evaluate(() => game.combats.contents[0].update({ round: 1 }).then(Boolean));
    const preview = await call(page, "previewChange", { abp: { state: "off" } });
    expect(preview.affected.find(({ name }) => name === "Mira").suspended).toEqual([
      expect.stringContaining("Stealth"),
    ]);
    expect(preview.warnings).toEqual([expect.stringContaining("A combat is running")]);
    await call(page, "configure", { abp: { state: "off" } });
    expect((await warnings(page)).at(-1)).toContain("during a combat");
  });

  it("keeps choices while the module is disabled", async () => {
    const page = await openTable({ system: "pf2e" });
    const stealth = () => page.evaluate(() => game.actors.getName("Mira").skills.stealth.mod);
    const standard = await stealth();
    await switchOn(page, "abp");
    await call(page, "choose", "@Mira", "abp.3.new", "stealth");
    await settle(page);
    await reloadTable(page, { module: "off" });
    expect(await stealth()).toBe(standard);
    await reloadTable(page, { module: "on" });
    expect(await stealth()).toBe(standard + 1);
  });
});

describeBrowser("house rules as a file", () => {
  it("exports, and imports into another world after showing the differences", async () => {
    const first = await openTable({ system: "pf2e" });
    await call(first, "applyPreset", "casterFriendly");
    await call(first, "configure", { notes: "Café rules" });
    await call(first, "open", "settings");
    const download = first.waitForEvent("download");
    await first.getByRole("button", { name: "Export" }).click();
    const content = await readFile(await (await download).path(), "utf8");
    expect(content).not.toContain("noABP");

    const second = await openTable({ system: "pf2e" });
    await call(second, "open", "settings");
    await upload(second, Buffer.from(`\uFEFF// ours\r\n${content.replaceAll("\n", "\r\n")}`, "utf16le"));
    await second.locator(`${PANEL} .vp-side`).getByText("Café rules").waitFor();
    expect((await configOf(second)).abp.state).toBe("off");
    await save(second);
    expect(await configOf(second)).toEqual(await configOf(first));

    await call(second, "applyPreset", "asPublished");
    expect((await configOf(second)).abp).toMatchObject({ state: "on", extraPotency: [], keepItemBonuses: [] });
  });

  it("refuses a bad file with the cause, and changes nothing", async () => {
    const page = await openTable({ system: "pf2e" });
    const before = await configOf(page);
    await call(page, "open", "settings");
    const cases = [
      [Buffer.from('{ "abp": { "state": "on", "propertyRunes": "melt" } }'), "abp.propertyRunes: must be one of"],
      [Buffer.from('{ "abp": { "stat": "on" } }'), "abp.stat: there is nothing of this name"],
      [Buffer.from('{\n  "abp": { "state": “on” } }'), "line 2, column 21"],
      [Buffer.from('{ "notes": "Café" }', "latin1"), "Save it as UTF-8"],
      [Buffer.from('{ "version": 2 }'), "later release"],
      [Buffer.from("[]"), "not a house-rules file"],
      [Buffer.alloc(5 * 1024 * 1024 + 1, " "), "over 5 MB"],
    ];
    for (const [buffer, cause] of cases) {
      await upload(page, buffer);
      await expect.poll(() => page.evaluate(() => sandbox.notifications.at(-1)?.message)).toContain(cause);
    }
    expect(await configOf(page)).toEqual(before);
  });
});

describeBrowser("the rules at this table", () => {
  it("are shown to a player once on joining and after each change, and from their sheet", async () => {
    const gm = await openTable({ system: "pf2e" });
    const notes = "Ask <b>first</b>.";
    await call(gm, "configure", { abp: { state: "trial", keepItemBonuses: ["speed"] }, notes });
    const player = await joinTable(gm, { user: "player" });
    const rules = player.locator("#vp-tableRules");
    await rules.getByText(notes).waitFor();
    expect(await rules.textContent()).toMatch(/Automatic Bonus Progression\s+Trial[^]*House rule/);
    await expectFits(player, "#vp-tableRules");
    await expectAccessible(player, "#vp-tableRules");
    await screenshot(player, "#vp-tableRules", "table-rules");
    expect(await gm.locator("#vp-tableRules").count()).toBe(0);

    await settle(player);
    await reloadTable(player);
    await player.evaluate(() => void game.actors.getName("Mira").sheet.render(true));
    await player.locator(".vp-variants").click();
    const button = player.getByRole("button", { name: "Rules at this table" });
    await button.waitFor();
    expect(await rules.count()).toBe(0);
    await button.click();
    await dismissRules(player);

    await call(gm, "configure", { abp: { state: "off" }, notes: "" });
    await rules.getByText("standard rules").waitFor();
  });
});
