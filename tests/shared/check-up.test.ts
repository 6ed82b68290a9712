import { expect, it } from "vitest";
import { describeBrowser, expectAccessible, expectFits, openTable, reloadTable, screenshot, settle } from "../support";
import { call, switchOn, warnings } from "./support";

const SCOPE = "variant-progression";
const PF2E = "CONFIG.PF2E.Actor.documentClasses";
const HERO = "CONFIG.NIMBLE.Actor.documentClasses.character.prototype";

/** The features that rely on each wrapped method. A `*` marks one that only steers a window or a write. */
const WRAP_POINTS = {
  pf2e: {
    [`${PF2E}.character.prototype.prepareDerivedData`]: ["abp.potency", "freeArchetype.cap", "noLevel.rules"],
    [`${PF2E}.character.prototype.prepareBuildData`]: ["abp.apex"],
    [`${PF2E}.character.prototype.setNumericRollOptions`]: ["levelZero.training"],
    [`${PF2E}.character.prototype.prepareDataFromItems`]: ["freeArchetype.dormancy"],
    [`${PF2E}.npc.prototype.prepareDerivedData`]: ["noLevel.npc"],
    [`${PF2E}.hazard.prototype.prepareDerivedData`]: ["noLevel.hazard"],
    [`${PF2E}.vehicle.prototype.prepareDerivedData`]: ["noLevel.vehicle"],
    "game.pf2e.variantRules.AutomaticBonusProgression.isEnabled": ["abp.creatures"],
    "game.pf2e.TextEditor.enrichHTML": ["noLevel.text"],
    "game.pf2e.Check.roll": ["noLevel.checks*"],
    "CONFIG.ChatMessage.documentClass.prototype.getRollData": ["noLevel.text"],
    "CONFIG.Combat.documentClass.prototype.analyze": ["gm.tracker"],
    "CONFIG.Item.documentClass.createDocuments": ["freeArchetype.writes*"],
    "CONFIG.Item.documentClass.updateDocuments": ["freeArchetype.writes*"],
  },
  nimble: {
    [`${HERO}.prepareRules`]: ["tiers.skills"],
    [`${HERO}.prepareDerivedData`]: ["tiers.skills"],
    [`${HERO}.rollSkillCheck`]: ["tiers.rolls"],
    [`${HERO}.triggerLevelUp`]: ["tiers.levelUp"],
    [`${HERO}.getDefaultSkillCheckData`]: ["tiers.rolls"],
    [`${HERO}.showCheckRollDialog`]: ["tiers.rolls*"],
    [`${HERO}.outputLevelUpSummary`]: ["tiers.levelUp*"],
    "game.nimble.managers.ModifierManager.prototype.getModifiers": ["tiers.rolls"],
    "foundry.applications.api.ApplicationV2.prototype.render": ["tiers.levelUp*"],
  },
};

/**
 * Runs before the page's scripts, and stands between the module and libWrapper. A wrapper of `wraps.bypassed` is never
 * called, as if the system had stopped using that method. A method named in `sessionStorage.missing` does not exist.
 */
function interceptWraps() {
  globalThis.wraps = { paths: [], bypassed: "" };
  let library;
  const intercepting = (real) => ({
    register(id, path, wrapper, type) {
      if (sessionStorage.missing === path) throw new Error(`There is no ${path}`);
      wraps.paths.push(path);
      function bypassable(wrapped, ...args) {
        return wraps.bypassed === path ? wrapped.apply(this, args) : wrapper.call(this, wrapped, ...args);
      }
      return real.register(id, path, bypassable, type);
    },
  });
  Object.defineProperty(globalThis, "libWrapper", {
    get: () => library,
    set: (real) => (library = intercepting(real)),
  });
}

async function breakableTable(system) {
  const page = await openTable({ system });
  await page.addInitScript(interceptWraps);
  return reloadTable(page, { libwrapper: "on" });
}

async function failing(page) {
  const { features } = await call(page, "selfCheck");
  return features.flatMap(({ feature, faults }) => (faults.length > 0 ? [feature] : [])).sort();
}

async function removeMethod(page, path) {
  await page.evaluate((missing) => Object.assign(sessionStorage, { missing }), path);
  await settle(page);
  await reloadTable(page);
}

describeBrowser("the self-check", () => {
  it.each(["pf2e", "sf2e", "nimble", "dnd5e", "plain"])("passes on %s, and writes nothing", async (system) => {
    const page = await openTable({ system });
    const { ok, report, features } = await call(page, "selfCheck");
    expect(ok, report).toBe(true);
    expect(features.some(({ agreed }) => agreed > 0)).toBe(true);
    expect(await page.evaluate(() => sandbox.writes)).toBe(0);
  });

  it.each(Object.entries(WRAP_POINTS))(
    "names the right features for each broken method of %s",
    async (system, points) => {
      const page = await breakableTable(system);
      // The first self-check also brings in the wrappers that are installed on first use.
      expect(await failing(page)).toEqual([]);
      expect((await page.evaluate(() => wraps.paths)).sort()).toEqual(Object.keys(points).sort());
      for (const [path, features] of Object.entries(points)) {
        await page.evaluate((bypassed) => Object.assign(wraps, { bypassed }), path);
        const numeric = features.filter((name) => !name.endsWith("*"));
        expect(await failing(page), `${path} is never called`).toEqual(expect.arrayContaining(numeric));
      }
      for (const [path, features] of Object.entries(points)) {
        await removeMethod(page, path);
        const named = features.map((name) => name.replace("*", ""));
        expect(await failing(page), `${path} is missing`).toEqual(expect.arrayContaining(named));
      }
    },
  );

  it("runs once after an update, and speaks only if something differs", async () => {
    const page = await breakableTable("pf2e");
    const stamp = () => page.evaluate((scope) => game.settings.get(scope, "checked").versions, SCOPE);
    const update = () => page.evaluate((scope) => game.settings.set(scope, "checked", { versions: "older" }), SCOPE);
    await switchOn(page, "abp", "noLevel");
    expect(await stamp(), "a macro's change of settings does not count as a check").toBeUndefined();
    await page.keyboard.press("Shift");
    await expect.poll(stamp).toMatch(/^Foundry 1\d/);
    const current = await stamp();

    await update();
    await removeMethod(page, "");
    await settle(page);
    expect(await stamp(), "before the first click").toBe("older");
    await page.mouse.click(1, 1);
    await expect.poll(stamp).toBe(current);
    expect(await warnings(page)).toEqual([]);

    await update();
    await removeMethod(page, "");
    const path = `${PF2E}.hazard.prototype.prepareDerivedData`;
    await page.evaluate((bypassed) => Object.assign(wraps, { bypassed }), path);
    await page.mouse.click(1, 1);
    await expect.poll(stamp).toBe(current);
    expect(await warnings(page)).toEqual([expect.stringMatching(/self-check finds.*hazard/i)]);

    await update();
    await removeMethod(page, path);
    await page.mouse.click(1, 1);
    await expect.poll(stamp).toBe(current);
    // The other features carry on, and the one that has stood down is not named twice.
    expect(await page.evaluate(() => game.actors.getName("Mire Warden").armorClass.value)).toBe(19);
    expect(await warnings(page)).toEqual([expect.stringMatching(/hazard.*has stood down/i)]);
  });

  it("runs when the panel first switches a variant on", async () => {
    const page = await breakableTable("pf2e");
    await removeMethod(page, `${PF2E}.vehicle.prototype.prepareDerivedData`);
    await call(page, "open", "settings");
    await page.locator("[data-action=setState][data-variant=abp][data-state=on]").click();
    expect(await warnings(page)).toEqual([]);
    await page.locator("[data-action=save]").click();
    await expect.poll(() => warnings(page)).toEqual([expect.stringMatching(/self-check finds.*vehicle/i)]);
  });

  it("lets an actor prepare when a feature throws, with one warning that names it", async () => {
    const page = await openTable({ system: "pf2e" });
    await switchOn(page, "noLevel");
    const ac = await page.evaluate(() => {
      const warden = game.actors.getName("Mire Warden");
      // As if an update had renamed what the module writes to.
      const modifiers = warden.synthetics.modifiers;
      const initialize = warden.prepareEmbeddedDocuments;
      warden.prepareEmbeddedDocuments = function () {
        initialize.call(this);
        this.synthetics.modifiers = Object.freeze({ all: modifiers.all, damage: modifiers.damage });
      };
      warden.reset();
      warden.reset();
      return warden.armorClass.value;
    });
    expect(ac).toBe(28);
    await expect.poll(() => warnings(page)).toEqual([expect.stringMatching(/NPC.*has stood down/)]);
  });
});

describeBrowser("the check-up", () => {
  it("lists who owes what, damage and stray switches, with links, fixes and a report", async () => {
    const page = await openTable({ system: "pf2e" });
    await switchOn(page, "abp");
    await page.evaluate(async (scope) => {
      await game.settings.set("pf2e", "proficiencyVariant", true);
      await game.settings.set("pf2e", "automaticBonusVariant", "ABPRulesAsWritten");
      await game.actors.getName("Torvald").setFlag(scope, "progress", { ledger: { torn: { kind: "answer" } } });
    }, SCOPE);
    await call(page, "open", "settings");
    await page.getByRole("button", { name: "Check-up" }).click();
    const window = page.locator("#vp-checkUp");
    const finding = (text) => window.locator("li", { hasText: text });
    await finding("Mira owes a choice").waitFor();
    expect(await window.locator("li").first().textContent()).toContain("Torvald: The stored choice torn");
    await expectFits(page, "#vp-checkUp");
    await expectAccessible(page, "#vp-checkUp");
    await screenshot(page, "#vp-checkUp", "check-up");

    await finding("while ours is off").getByRole("button", { name: "Switch ours on" }).click();
    await finding("while ours is off").waitFor({ state: "detached" });
    await finding("differ from the ones set here").getByRole("button", { name: "Use ours" }).click();
    await finding("differ from the ones set here").waitFor({ state: "detached" });
    expect(await page.evaluate(() => game.actors.getName("Mire Warden").armorClass.value)).toBe(19);
    expect(await page.evaluate(() => game.settings.get("pf2e", "automaticBonusVariant"))).toBe("ABPFundamentalPotency");

    await window.getByRole("button", { name: "Self-check" }).click();
    await page.getByRole("button", { name: "Copy the report" }).click();
    await expect
      .poll(() => page.evaluate(() => navigator.clipboard.readText()))
      .toMatch(/pf2e [\d.]+[^]*ok +abp\.potency/);
    await expectFits(page, "#vp-selfCheck");
    await expectAccessible(page, "#vp-selfCheck");
    await screenshot(page, "#vp-selfCheck", "self-check");
  });
});
