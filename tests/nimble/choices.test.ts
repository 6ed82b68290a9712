import { expect, it } from "vitest";
import { describeBrowser } from "../support";
import {
  asPlayer,
  configure,
  expectMod,
  inspect,
  modOf,
  openWindow,
  option,
  press,
  setLevel,
  tiersTable,
} from "./support";

const confirm = (window) => window.locator("[data-action=confirm]").click();

describeBrowser("tier choices in the level-up dialog", () => {
  it("adopts the proposal in two clicks from the sheet", async () => {
    const page = await asPlayer(await tiersTable({}, { adopted: [] }));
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
    const page = await tiersTable({}, { adopted: [] });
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
    const page = await tiersTable({ flaws: true, pointBuy: true }, { adopted: [] });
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
      /\+5 → \+7[^]*Expert, costs 2[^]*55→65% \(dicey 57.5→67.5%\)/,
    );
    await inspect(page, selector, "point-buy");
    await option(window, "buy.2", "finesse").click();
    await window.locator('[data-step="tiers.buy.3"]').getByRole("button", { name: "Save the remaining" }).click();
    await confirm(window);
    await expectMod(page, "Pip", "finesse", 7);
    const { state, problems } = await page.evaluate(() => api.progress(hero("Pip")));
    expect([state.tiers.points, state.tiers.ranks.might, problems]).toEqual([2, -1, []]);
  });

  it("holds each level of a jump to its own gates, and loses only that level's tier with it", async () => {
    const page = await tiersTable();
    await setLevel(page, "Bram", 13);
    const window = page.locator("[id^=vp-levelUp].application");
    const refusal = (level, skill) => option(window, `increase.${level}`, skill).innerText();
    expect(await refusal(2, "insight")).toMatch(/Expert opens at level 3/);
    expect(await refusal(6, "might")).toMatch(/Master opens at level 7/);
    const picks = { 2: "lore", 4: "lore", 6: "insight", 8: "might", 10: "lore" };
    for (const [level, skill] of Object.entries(picks)) await option(window, `increase.${level}`, skill).click();
    await expect.poll(() => refusal(12, "lore")).toMatch(/Savant opens at level 13/);
    await option(window, "increase.12", "insight").click();
    await confirm(window);
    await expectMod(page, "Bram", "insight", 8);

    const at = async (level) => {
      await setLevel(page, "Bram", level);
      return page.evaluate(async () => {
        const { might, lore, insight } = mods(hero("Bram"));
        return [might, lore, insight, (await api.pending(hero("Bram"))).filter(({ optional }) => !optional).length];
      });
    };
    expect([await at(12), await at(7), await at(13)]).toEqual([
      [8, 5, 8, 0],
      [6, 3, 6, 0],
      [8, 5, 8, 0],
    ]);
  });

  it("proposes a Changeling's own tiers again after a change of rules and below the adopted level", async () => {
    const page = await tiersTable({}, { adopted: [] });
    const ranks = () => page.evaluate(async () => (await api.progress(hero("Sable"))).state.tiers.ranks);
    await page.evaluate(() => api.adoptTiers(hero("Sable")));
    expect(await page.evaluate(async () => (await api.progress(hero("Sable"))).state.tiers.active)).toBe(true);
    await page.evaluate(async () => {
      await api.undo(hero("Sable"));
      await api.adoptTiers(hero("Sable"), { might: 2, stealth: 1, lore: 1 });
      await answer(hero("Sable"), "arcana");
    });
    await setLevel(page, "Sable", 2);
    await confirm((await openWindow(page, "levelUp", "Sable")).window);
    await expect.poll(ranks).toMatchObject({ might: 1, stealth: 1, lore: 1 });
    await page.keyboard.press("Escape");
    await configure(page, { pointBuy: true });
    await confirm((await openWindow(page, "levelUp", "Sable")).window);
    await expect.poll(async () => (await ranks()).stealth).toBeGreaterThan(0);
  });

  it("asks the GM to make up for the Skilled boon's point, under any name, until that is done", async () => {
    const page = await tiersTable();
    const asked = () =>
      page.evaluate(async () => (await api.checkUp()).flatMap(({ message }) => message.match(/boon \w+/) ?? []));
    await page.evaluate(async () => {
      const _stats = { compendiumSource: "Compendium.nimble.nimble-boons.Item.Hf8lKcgJLG8OXgxj" };
      await hero("Wren").createEmbeddedDocuments("Item", [
        { type: "boon", name: "Skilled" },
        { type: "boon", name: "Habile", _stats },
        { type: "boon", name: "Alert" },
      ]);
    });
    expect(await asked()).toEqual(["boon Skilled"]);
    await (await openWindow(page, "levelUp", "Wren")).window.getByText("gives a skill point").waitFor();
    await page.evaluate(() => api.adjustTiers(hero("Wren"), { skill: "lore", amount: 1 }));
    expect(await asked()).toEqual(["boon Habile"]);
    await page.evaluate(() => api.adjustTiers(hero("Wren"), { amount: 1 }));
    expect(await asked()).toEqual([]);
  });

  it("takes no spread from a hero without a class, and names a removed Facet in words", async () => {
    const page = await tiersTable({}, { adopted: [] });
    const [classless, problems] = await page.evaluate(async () => {
      const refused = await refusal(api.adoptTiers(await Actor.create({ name: "New", type: "character" })));
      await api.configure({ tiers: { facets: true } });
      const [key] = [
        await api.setFacet(hero("Wren"), { name: "Bold" }),
        await api.setFacet(hero("Wren"), { name: "Sly" }),
      ];
      await api.choose(hero("Wren"), "tiers.increase.6.facet", key);
      await api.removeFacet(hero("Wren"), key);
      return [refused, (await api.progress(hero("Wren"))).problems];
    });
    expect(classless).toMatch(/once this hero has a class/);
    expect(problems).toMatchObject([{ message: expect.stringContaining("A removed Facet") }]);
  });

  it("passes its self-check, previews the change and reports heroes still on points", async () => {
    const page = await tiersTable({ skillCap: 12 }, { adopted: [] });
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
    const { warnings } = await page.evaluate(() => api.previewChange({ tiers: { pointBuy: true } }));
    expect(warnings).toEqual([expect.stringContaining("separate tiers")]);
    expect(JSON.stringify(preview)).toMatch(/Korga/);
    expect(JSON.stringify(preview)).not.toMatch(/Wren/);
  });
});
