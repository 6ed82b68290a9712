import { beforeAll, expect, test } from "vitest";
import { describeBrowser, expectAccessible, expectFits, reloadTable } from "../support";
import { addShorthands, openLevelZero } from "./table";

describeBrowser("a level 0 character whose player does things in another order", () => {
  let page;
  beforeAll(async () => {
    page = await openLevelZero({}, { foundry: 14 });
  });

  test("remakes a pick that the background took over, with the purse spent and no second one", async () => {
    const coins = await page.evaluate(async () => {
      const odo = await build(await novice("Odo"), { "skill.1": "Stealth" });
      await odo.inventory.removeCoins({ gp: 3 });
      await odo.background.update({ "system.trainedSkills.value": ["stealth"] });
      await api.choose(odo, "levelZero.skill.1", "arcana");
      await odo.inventory.addCoins({ gp: 10 });
      for (const state of ["off", "on"]) await api.configure({ levelZero: { state } });
      const kept = odo.inventory.coins.goldValue;
      await api.undo(odo);
      await api.undo(odo);
      return [kept, odo.inventory.coins.goldValue];
    });
    expect(coins).toEqual([12, 7]);
  });

  test("raises the level on the sheet, and pays the stage's XP once on taking a class", async () => {
    const xp = await page.evaluate(async () => {
      const results = [];
      for (const value of [830, 30]) {
        const actor = await build(await novice(`With ${value}`));
        await actor.update({ "system.details": { level: { value: 1 }, xp: { value } } });
        await api.takeFirstClass(actor, "Wizard");
        results.push(actor.system.details.xp.value);
      }
      const promoted = await build(await novice("Promoted"));
      await promoted.update({ "system.details.xp.value": 1650 });
      await api.promote(promoted);
      await api.takeFirstClass(promoted, "Wizard");
      return [...results, promoted.system.details.xp.value];
    });
    expect(xp).toEqual([30, 30, 850]);
  });

  test("graduates with the ancestry feat in its slot, and undoes it all with no skill left stored", async () => {
    const result = await page.evaluate(async () => {
      const wren = await novice("Wren");
      await wren.createEmbeddedDocuments("Item", [
        { name: "Stubborn Streak", type: "feat", system: { category: "ancestry" } },
        { name: "Eel Lore", type: "lore" },
      ]);
      await build(wren, { "skill.1": "Eel Lore", "skill.2": "Nature", "skill.3": "Medicine" });
      await api.takeFirstClass(wren, "Rogue");
      await api.graduate(wren);
      const graduated = [wren.feats.get("ancestry").slots["ancestry-1"].feat?.name, trained(wren)];
      await wren.update({ "system.skills.nature.rank": 2 });
      await api.undo(wren);
      return [...graduated, trained(wren), (await api.graduationSkills(wren)).defaults.length];
    });
    expect(result).toEqual([
      "Stubborn Streak",
      ["athletics", "eel-lore", "medicine", "nature", "stealth"],
      ["athletics", "nature", "stealth"],
      2,
    ]);
  });

  test("gains nothing from the other three variants, and is −2 where untrained", async () => {
    const numbers = await page.evaluate(async () => {
      const others = (state) => api.configure({ abp: { state }, freeArchetype: { state }, noLevel: { state } });
      const actor = await build(await novice("Mixed"), { "skill.1": "Stealth", weapon: "Dagger" });
      await others("on");
      const { system, skills, armorClass, feats } = actor;
      const [dagger] = system.actions;
      const seen = [
        armorClass.value,
        dagger.totalModifier,
        dagger.item.system.damage.dice,
        skills.stealth.mod,
        skills.arcana.mod,
      ];
      const owed = [Object.keys(feats.get("archetype").slots), await api.pending(actor)];
      await others("off");
      return [...seen, ...owed];
    });
    expect(numbers).toEqual([14, 4, 1, 4, -1, [], []]);
  });

  test("is promoted with the party in three clicks from the sidebar", async () => {
    await page.evaluate(() => api.configure({ levelZero: { track: "staged" } }));
    await reloadTable(page);
    await addShorthands(page);
    await page.locator("#actors").getByText("Pip").click();
    await page.getByRole("button", { name: "Level 0 Party" }).click();
    await page.getByText(/Promote \d commoners to apprentice/).click();
    await expect
      .poll(() => page.evaluate(async () => (await api.progress(pip)).state.levelZero.stage))
      .toBe("apprentice");
    await expectFits(page, "#vp-levelZeroParty");
    await expectAccessible(page, "#vp-levelZeroParty");
  });

  test("is told that a class skill which the background trains gives another pick", async () => {
    await page.evaluate(async () => {
      await api.choose(pip, "levelZero.class", "Fighter");
      await api.open("levelUp", pip);
    });
    const options = await page.locator('.vp-option[data-choice="levelZero.classSkill.1"]').allInnerTexts();
    expect(options).toEqual([
      expect.stringMatching(/Acrobatics\s+\+2.*\+4/s),
      expect.stringMatching(/Athletics\s+Already trained/),
    ]);
  });
});
