import { beforeAll, expect, test } from "vitest";
import { describeBrowser, describeBrowserData, loadData, openTable, screenshot } from "../support";
import { addPublishedPacks } from "../support/pf2e";

describeBrowserData("the table's pf2e, on published records", () => {
  let page;
  beforeAll(async () => {
    page = await openTable({ system: "pf2e", world: "published", module: "off" });
  });

  test("shows every NPC's printed numbers, with elite and weak applied", async () => {
    const npcs = loadData("pf2e/npcs.json");
    const prepared = await page.evaluate(
      (json) =>
        JSON.parse(json).map((source) => {
          const { name, armorClass, saves, perception } = new CONFIG.Actor.documentClass(source);
          return [name, armorClass.value, saves.will.mod, perception.mod];
        }),
      JSON.stringify(npcs.map((npc) => ({ ...npc, items: npc.items.filter(({ system }) => !system.rules?.length) }))),
    );
    const printed = npcs.map(({ name, system: { attributes, saves, perception } }) => {
      const step = { elite: 2, weak: -2 }[attributes.adjustment] ?? 0;
      return [name, attributes.ac.value + step, saves.will.value + step, perception.mod + step];
    });
    expect(prepared).toEqual(printed);
  });

  test("prepares every NPC and hazard with its rules, and enriches all of their text", async () => {
    const records = [...loadData("pf2e/npcs.json"), ...loadData("pf2e/hazards.json")];
    const unenriched = await page.evaluate(async (json) => {
      const left = [];
      for (const source of JSON.parse(json)) {
        for (const item of new CONFIG.Actor.documentClass(source).items) {
          const html = await game.pf2e.TextEditor.enrichHTML(item.description, { rollData: item.getRollData() });
          if (/@Check\[|\/act /.test(html)) left.push(item.name);
        }
      }
      return left;
    }, JSON.stringify(records));
    expect(unenriched).toEqual([]);
  });

  test("derives the Hit Points that the published characters were saved with", async () => {
    const characters = loadData("pf2e/characters.json");
    const maxima = await page.evaluate(
      (sources) =>
        sources.map((source) => [source.name, new CONFIG.Actor.documentClass(source).system.attributes.hp.max]),
      characters,
    );
    expect(maxima).toEqual(characters.map(({ name, system }) => [name, system.attributes.hp.value]));
  });

  test("gives a class its features, and empties a feat slot even when the new feat is refused", async () => {
    await addPublishedPacks(page);
    const result = await page.evaluate(async () => {
      await game.settings.set("pf2e", "freeArchetypeVariant", true);
      const find = async (pack, name) => (await game.packs.get(pack).getDocuments({ name }))[0];
      const actor = await Actor.create({
        name: "Novice",
        type: "character",
        system: { details: { level: { value: 2 } } },
      });
      await actor.createEmbeddedDocuments("Item", [(await find("pf2e.classes", "Monk")).toObject()]);
      const slot = { groupId: "archetype", slotId: "archetype-2" };
      const occupant = () => actor.feats.get("archetype").slots["archetype-2"].feat?.name ?? null;
      await actor.feats.insertFeat(await find("pf2e.feats-srd", "Fighter Dedication"), slot);
      const before = occupant();
      Hooks.once("preCreateItem", () => false);
      await actor.feats.insertFeat(await find("pf2e.feats-srd", "Wizard Dedication"), slot);
      return [actor.system.actions[0].item.system.damage.die, before, occupant()];
    });
    expect(result).toEqual(["d6", "Fighter Dedication", null]);
  });
});

describeBrowser("the table's pf2e, in the sample world", () => {
  let page;
  beforeAll(async () => {
    page = await openTable({ system: "pf2e", module: "off" });
  });

  const openSheet = async (name) => {
    const id = await page.evaluate((actor) => game.actors.getName(actor).sheet.render(true).id, name);
    await page.locator(`#${id} form`).waitFor();
    await screenshot(page, `#${id}`, `pf2e-${name}`);
    return page.locator(`#${id}`);
  };

  test("leaves a level 0 character untrained", async () => {
    const pip = await page.evaluate(() => {
      const { system, armorClass, perception } = game.actors.getName("Pip");
      return [system.attributes.hp.max, armorClass.value, perception.rank];
    });
    expect(pip).toEqual([9, 12, 0]);
  });

  test("has the system's own bonus progression, in both modes", async () => {
    const strikes = await page.evaluate(async () => {
      const seen = [];
      for (const mode of ["ABPFundamentalPotency", "ABPRulesAsWritten", "noABP"]) {
        await game.settings.set("pf2e", "automaticBonusVariant", mode);
        const { system } = game.actors.getName("Torvald");
        seen.push([
          system.actions[0].totalModifier,
          system.actions[0].damageFormula,
          system.movement.speeds.land.value,
        ]);
      }
      return seen;
    });
    expect(strikes).toEqual([
      [20, "2d8 + 4 slashing + 1d6 fire", 25],
      [20, "2d8 + 4 slashing", 25],
      [20, "2d8 + 4 slashing + 1d6 fire", 30],
    ]);
  });

  test("changes level and rolls from a character sheet", async () => {
    const sheet = await openSheet("Mira");
    await sheet.locator('input[name="system.details.level.value"]').fill("4");
    await page.keyboard.press("Tab");
    await page.waitForFunction(() => game.actors.getName("Mira").level === 4);
    await sheet.getByRole("button", { name: "Proficiencies" }).click();
    await sheet.getByRole("button", { name: "Roll Stealth +10" }).click();
    await expect.poll(() => page.locator(".chat-log .tags").textContent()).toBe("Dexterity +4Trained +6");
    await page.keyboard.press("Escape");
  });

  test("posts an NPC's ability, with elite added to its check", async () => {
    const sheet = await openSheet("Mire Warden");
    await sheet.getByRole("button", { name: "Elite" }).click();
    await sheet.locator('[aria-pressed="true"]').waitFor();
    await sheet.getByRole("button", { name: "Post Sucking Mud to chat" }).click();
    expect(await page.locator(".chat-log a.inline-check").textContent()).toBe("DC 30 Reflex");
    await page.keyboard.press("Escape");
  });

  test("saves a hazard's prepared AC with any edit of its sheet", async () => {
    await page.evaluate(() =>
      game.actors.getName("Sluice Trap").update({ "system.customModifiers.ac": [{ label: "Rusted", modifier: -3 }] }),
    );
    const sheet = await openSheet("Sluice Trap");
    await sheet.getByLabel("Hardness").fill("12");
    await page.keyboard.press("Tab");
    await expect
      .poll(() => page.evaluate(() => game.actors.getName("Sluice Trap")._source.system.attributes.ac.value))
      .toBe(24);
  });

  test("rates the encounter in the tracker", async () => {
    await page.evaluate(() => ui.sidebar.changeTab("combat"));
    expect(await page.locator(".encounter-metrics .threat").textContent()).toContain(
      "Moderate (52/60 XP, party level 4)",
    );
  });
});
