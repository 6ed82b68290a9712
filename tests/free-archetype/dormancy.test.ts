import { beforeAll, expect, test } from "vitest";
import { addHelpers } from "../abp/support";
import { call, switchOn } from "../shared/support";
import { describeBrowser, openTable, screenshot } from "../support";
import { addFeatHelpers, findings } from "./support";

const STURDY = [{ key: "FlatModifier", selector: "hp", value: 100 }];

describeBrowser("a free slot above the character's level", () => {
  let page;
  /** Hit Points beyond those of a character without feats. */
  const gainAt = (level) =>
    page.evaluate(async (value) => {
      await hero.update({ "system.details.level.value": value });
      return hero.system.attributes.hp.max - atLevel(plain, value).system.attributes.hp.max;
    }, level);

  beforeAll(async () => {
    page = await openTable({ system: "pf2e" });
    await Promise.all([addHelpers(page), addFeatHelpers(page), switchOn(page, "freeArchetype")]);
    await page.evaluate(async (rules) => {
      [window.hero, window.plain] = [await make("Hero", 10), await make("Plain", 10)];
      await drop(hero, "Fighter Dedication", "archetype-2");
      await drop(hero, "Fighter Resiliency", "archetype-4");
      const [guard] = await drop(hero, "Borrowed Guard", "archetype-10");
      const gift = { type: "feat", name: "Gift", system: { rules }, flags: { pf2e: { grantedBy: { id: guard.id } } } };
      const [{ id }] = await hero.createEmbeddedDocuments("Item", [gift]);
      await guard.update({ "flags.pf2e.itemGrants.gift": { id } });
    }, STURDY);
  });

  test("is dormant with its feat's grants, adds nothing to Resiliency, and returns with the level", async () => {
    expect([await gainAt(10), await gainAt(9), await gainAt(3), await gainAt(10)]).toEqual([109, 6, 0, 109]);
  });

  test("is named on the sheet and in the check-up", async () => {
    await gainAt(8);
    await page.evaluate(() => void hero.sheet.render(true));
    await page.locator('.sheet-navigation [data-tab="feats"]').dispatchEvent("click");
    await page.getByText("Borrowed Guard is dormant until level 10.").waitFor();
    await page.evaluate(() => closeWindows());
    await screenshot(page, ".app:has(.vp-feat-note)", "archetype-dormant");
    expect(await findings(page)).toContain("Hero has Borrowed Guard in free slots above their level");
    expect(await page.evaluate(async () => (await api.leftoverFeats()).map(({ dormant }) => dormant))).toEqual([true]);
  });

  test("works again as a bonus feat while the variant is off", async () => {
    await call(page, "configure", { freeArchetype: { state: "off" } });
    expect(await gainAt(8)).toBe(109);
    await switchOn(page, "freeArchetype");
  });

  test("gives its feat up to a lower slot, without a second copy", async () => {
    const held = await page.evaluate(async () => {
      const { uuid } = (await api.archetypeFeats(hero, 8)).find(({ name }) => name === "Borrowed Guard");
      await api.takeArchetypeFeat(hero, 8, uuid);
      return slotted(hero).filter((line) => line.endsWith("Guard"));
    });
    expect(held).toEqual(["archetype-8 Borrowed Guard"]);
  });
});
