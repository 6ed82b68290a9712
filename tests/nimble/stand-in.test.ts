import { expect, it } from "vitest";
import { describeBrowser, describeBrowserData, loadData, openTable } from "../support";

describeBrowserData("the practice table's Nimble, against records of the real system", () => {
  it.each([13, 14])("gives all 14 characters their recorded numbers and formulas on Foundry %i", async (foundry) => {
    const { characters } = loadData("nimble/observed-characters.json");
    const page = await openTable({ system: "nimble", foundry, world: "empty", module: "off" });
    expect(characters).toHaveLength(14);
    for (const { id, source, observed } of characters) {
      const actual = await page.evaluate(async (source) => {
        const hero = await Actor.create(source);
        const { abilities, attributes, skills } = hero.system;
        const formula = async (key, options) =>
          (await hero.rollSkillCheck(key, { skipRollDialog: true, ...options })).roll.formula;
        const rolled = Object.entries(skills).map(async ([key, skill]) => [
          key,
          {
            ...skill,
            formula: await formula(key),
            formulaAdvantage: await formula(key, { rollModeModifier: 1 }),
            formulaDisadvantage: await formula(key, { rollModeModifier: -1 }),
          },
        ]);
        const card = await hero.rollSkillCheckToChat("might", { skipRollDialog: true, situationalMods: "1d4" });
        return {
          level: hero.levels.character,
          identifiers: {
            ancestry: hero.ancestry?.identifier ?? null,
            ancestryBonus: hero.ancestryBonus?.identifier ?? null,
            background: hero.background?.identifier ?? null,
            classes: Object.keys(hero.classes),
          },
          abilities: Object.fromEntries(Object.entries(abilities).map(([key, { mod }]) => [key, mod])),
          hpMax: attributes.hp.max,
          initiative: { mod: attributes.initiative.mod, defaultRollMode: attributes.initiative.defaultRollMode },
          skills: Object.fromEntries(await Promise.all(rolled)),
          mightWithSituational1d4: card.rolls[0].formula,
        };
      }, source);
      const { mod, defaultRollMode } = observed.initiative;
      expect(actual, id).toEqual({ ...observed, initiative: { mod, defaultRollMode } });
    }
  });
});

describeBrowser("the practice table's Nimble", () => {
  it("demands a point at level-up, refuses a skill above +12, and leaves an open sheet stale", async () => {
    const page = await openTable({ system: "nimble", module: "off" });
    const submit = page.getByRole("button", { name: "Submit" });
    const addPoint = page.getByRole("row", { name: "Arcana" }).getByRole("button", { name: "+" });
    await page.evaluate(() => void game.actors.getName("Korga").triggerLevelUp());
    expect(await submit.isEnabled()).toBe(false);
    await addPoint.click();
    expect(await submit.isEnabled()).toBe(true);
    await page.keyboard.press("Escape");

    await page.evaluate(async () => {
      const korga = game.actors.getName("Korga");
      await korga.sheet.render(true);
      await korga.update({ "system.skills.might.points": 7 }, { diff: false });
      void korga.triggerLevelUp();
    });
    await addPoint.click();
    expect(await submit.isEnabled()).toBe(false);
    expect(await page.locator(".nimble-skill", { hasText: "Might" }).textContent()).toContain("+12");
  });
});
