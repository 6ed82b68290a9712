import { expect, it } from "vitest";
import { describeBrowser } from "../support";
import { asPlayer, expectMod, inspect, modOf, openWindow, press, tiersTable } from "./table";

const confirm = (window) => window.locator("[data-action=confirm]").click();
const option = (window, choice, skill) => window.locator(`[data-choice="tiers.${choice}"][data-value="${skill}"]`);

describeBrowser("tier choices in the level-up dialog", () => {
  it("adopts the proposal in two clicks from the sheet", async () => {
    const page = await asPlayer(await tiersTable({}, { adopted: false }));
    await page.evaluate(async () => void (await hero("Wren").sheet.render(true)));
    await page.locator(".vp-badge").click();
    const window = page.locator("[id^=vp-levelUp].application");
    await window.locator(".vp-adoption").waitFor();
    expect(await window.locator("tr[data-skill=finesse]").innerText()).toMatch(/4\s+Expert\s+\+8\s+\+7\s+65%, 67.5%/);
    expect(await window.locator("tr[data-skill=lore]").innerText()).toMatch(/Untrained\s+\+0\s+−1/);
    expect(await modOf(page, "Wren", "finesse")).toBe(8);
    await inspect(page, "[id^=vp-levelUp].application", "adoption");
    await confirm(window);
    await expectMod(page, "Wren", "finesse", 7);
    const { ranks } = await page.evaluate(async () => (await api.progress(hero("Wren"))).state.tiers);
    expect([Object.values(ranks).reduce((a, b) => a + b), Math.max(...Object.values(ranks))]).toEqual([8, 2]);
  });

  it("edits a Changeling's proposal, and will not confirm a short one", async () => {
    const page = await tiersTable({}, { adopted: false });
    const { window } = await openWindow(page, "levelUp", "Sable");
    expect(await window.getByRole("button", { name: "Raise Might" }).getAttribute("title")).toMatch(/Nothing is left/);
    await press(window, "Lower Insight");
    await window.getByText("Tiers to place: 1").waitFor();
    expect(await window.locator("[data-action=confirm]").isDisabled()).toBe(true);
    await press(window, "Raise Might");
    await press(window.locator('[data-step="tiers.flexible.1"]'), "Clear");
    await option(window, "flexible.1", "lore").click();
    await confirm(window);
    await expectMod(page, "Sable", "might", 1);
    expect([await modOf(page, "Sable", "insight"), await modOf(page, "Sable", "lore")]).toEqual([2, 4]);
  });

  it("shows totals and chances, takes a Flaw, and lets points be saved", async () => {
    const page = await tiersTable({ flaws: true, pointBuy: true }, { adopted: false });
    await page.evaluate(async () => {
      const { system, items } = hero("Wren").toObject();
      const classData = { levels: ["hunter"] };
      const abilities = { ...system.abilities, dexterity: { baseValue: 3 } };
      await Actor.create({ name: "Pip", type: "character", system: { abilities, classData }, items: items.slice(3) });
    });
    const { window, selector } = await openWindow(page, "levelUp", "Pip");
    await option(window, "flaw.1", "might").click();
    await option(window, "buy.1", "finesse").click();
    expect(await option(window, "buy.2", "finesse").innerText()).toMatch(
      /\+5 → \+7[^]*Expert, costs 2[^]*55→65% flat[^]*57.5→67.5% dicey/,
    );
    await inspect(page, selector, "point-buy");
    await option(window, "buy.2", "finesse").click();
    await window.locator('[data-step="tiers.buy.3"]').getByRole("button", { name: "Save the remaining" }).click();
    await confirm(window);
    await expectMod(page, "Pip", "finesse", 7);
    const { state, problems } = await page.evaluate(() => api.progress(hero("Pip")));
    expect([state.tiers.points, state.tiers.ranks.might, problems]).toEqual([2, -1, []]);
  });

  it("passes its self-check, previews the change and reports heroes still on points", async () => {
    const page = await tiersTable({ skillCap: 12 }, { adopted: false });
    const { check, findings, preview } = await page.evaluate(async () => {
      await api.adoptTiers(hero("Korga"), { might: 4, influence: 3, lore: 2, perception: 1 });
      const preview = await api.previewChange({ tiers: { state: "off" } });
      return { check: await api.selfCheck(), findings: await api.checkUp(), preview };
    });
    expect(check.ok, check.report).toBe(true);
    expect(findings.map(({ message }) => message)).toEqual(
      expect.arrayContaining([
        expect.stringMatching(/Wren still uses skill points/),
        "The cap takes 1 off Korga's Might.",
      ]),
    );
    expect(JSON.stringify(preview)).toMatch(/Korga/);
    expect(JSON.stringify(preview)).not.toMatch(/Wren/);
  });
});
