import { afterEach, beforeAll, expect, test } from "vitest";
import { openWithHelpers, published } from "../abp/support";
import { call, switchOn, warnings } from "../shared/support";
import { describeBrowserData, loadData } from "../support";
import { addPublishedPacks } from "../support/pf2e";
import { addFeatHelpers, findings, inspect, SLAM_DOWN } from "./support";

describeBrowserData.each(["pf2e", "sf2e"])("Free Archetype on the published feats under %s", (system) => {
  let page;
  const configure = (freeArchetype) => call(page, "configure", { freeArchetype });
  const dropAll = (...drops) =>
    page.evaluate(async (list) => {
      for (const [name, slot] of list) await drop(hero, name, slot);
      return slotted(hero);
    }, drops);
  const lastWarning = async () => (await warnings(page)).at(-1);

  beforeAll(async () => {
    page = await openWithHelpers({
      system,
      foundry: system === "pf2e" ? 14 : 13,
      libwrapper: system === "pf2e" ? "on" : undefined,
    });
    await addPublishedPacks(page, ["feats"]);
    await addFeatHelpers(page);
    await switchOn(page, "freeArchetype");
    await page.evaluate(
      async ([rogue, slam]) => {
        await Item.createDocuments([slam, { ...slam, name: "Brutish Shove" }]);
        window.hero = await make("Hero", 8, { items: [rogue] });
      },
      [published("classes", "Rogue", { items: {} }), SLAM_DOWN],
    );
  });
  afterEach(async () => {
    await page.evaluate(async () => {
      await closeWindows();
      ui.notifications.clear();
      await hero.deleteEmbeddedDocuments(
        "Item",
        hero.itemTypes.feat.map(({ id }) => id),
      );
    });
    await configure({
      state: "on",
      scope: "any",
      archetypes: [],
      waiveLock: "whenRestricted",
      allowSkillFeats: false,
      scalingCap: "on",
    });
  });

  test("a slot refuses with the reason and keeps its feat, while class slots stay open", async () => {
    await configure({ scope: "list", archetypes: ["Pirate", "Mauler", "Acrobat"] });
    const kept = await dropAll(["Pirate Dedication", "archetype-2"]);
    for (const [name, reason] of [
      ["Brutish Shove", "not an archetype feat"],
      ["Toughness", "not an archetype feat"],
      ["Walk the Plank", "too high for the level 2 slot"],
      ["Wizard Dedication", "open to free slots here: Pirate, Mauler, and Acrobat"],
    ]) {
      expect(await dropAll([name, "archetype-2"])).toEqual(kept);
      expect(await lastWarning()).toContain(reason);
    }
    expect(await dropAll(["Wizard Dedication", "class-4"], ["Brutish Shove", "class-6"])).toHaveLength(3);
    await configure({ waiveLock: "never" });
    expect(await dropAll(["Cleric Dedication", "class-8"])).toHaveLength(3);
    expect(await lastWarning()).toContain("Pirate has 0 of the 2");
    expect(await findings(page)).toContain("Wizard Dedication has to wait");
  });

  test("another module's batch is judged whole, and a move into a slot is judged too", async () => {
    await configure({ scope: "single", archetypes: ["Fighter"] });
    const result = await page.evaluate(async () => {
      const source = async (name, location) =>
        foundry.utils.mergeObject((await feat(name)).toObject(), { system: { location } });
      const plan = [
        ["Basic Maneuver", "archetype-4"],
        ["Fighter Dedication", "archetype-2"],
        ["Pirate Dedication", "archetype-6"],
        ["Brutish Shove", "class-4"],
      ];
      await hero.createEmbeddedDocuments("Item", await Promise.all(plan.map((step) => source(...step))));
      await hero.items.getName("Brutish Shove").update({ "system.location": "archetype-8" });
      return [slotted(hero), document.querySelectorAll('[id^="vp-featRefusal"]').length];
    });
    expect(result).toEqual([
      ["archetype-2 Fighter Dedication", "archetype-4 Basic Maneuver", "class-4 Brutish Shove"],
      0,
    ]);
  });

  test("two feats can swap slots in one batch", async () => {
    const system = {
      category: "class",
      traits: { value: ["archetype"] },
      prerequisites: { value: [{ value: "Pirate Dedication" }] },
    };
    await page.evaluate((source) => Item.create(source).then(Boolean), { type: "feat", name: "Deck Drill", system });
    await dropAll(["Pirate Dedication", "archetype-2"], ["Deck Drill", "class-2"]);
    const result = await page.evaluate(async () => {
      const move = (name, location) => ({ _id: hero.items.getName(name).id, system: { location } });
      await hero.updateEmbeddedDocuments("Item", [
        move("Pirate Dedication", "class-2"),
        move("Deck Drill", "archetype-2"),
      ]);
      return slotted(hero);
    });
    expect(result).toEqual(["archetype-2 Deck Drill", "class-2 Pirate Dedication"]);
  });

  test("a dedication gained outside the class slots locks only from the level at which it came", async () => {
    await page.evaluate(async () => {
      const granter = { type: "feat", name: "Many Talents", system: { category: "ancestry", location: "ancestry-5" } };
      const [{ id }] = await hero.createEmbeddedDocuments("Item", [granter]);
      const source = async (name, changes) => foundry.utils.mergeObject((await feat(name)).toObject(), changes);
      await hero.createEmbeddedDocuments("Item", [
        await source("Wizard Dedication", { flags: { [game.system.id]: { grantedBy: { id } } } }),
        await source("Cleric Dedication", { "system.level.taken": 7 }),
      ]);
    });
    expect(await dropAll(["Medic Dedication", "archetype-6"])).toEqual([]);
    expect(await lastWarning()).toContain("Wizard has 0 of the 2");
    expect(await dropAll(["Pirate Dedication", "archetype-2"])).toEqual(["archetype-2 Pirate Dedication"]);
  });

  test("a skill or attribute prerequisite warns, and does not refuse", async () => {
    expect(await dropAll(["Mauler Dedication", "archetype-2"])).toHaveLength(1);
    expect(await findings(page)).toContain("Mauler Dedication in a free slot, but the sheet does not show Strength +2");
  });

  test("the browser offers a borrowed feat, and skill feats only by the setting", async () => {
    const offered = async () => (await call(page, "archetypeFeats", "@Hero", 8)).map(({ name }) => name);
    await configure({ scope: "list", archetypes: ["Mauler", "Medic"] });
    expect(await offered()).toEqual(expect.arrayContaining(["Mauler Dedication", "Medic Dedication"]));
    expect(await offered()).not.toContain("Slam Down");
    await dropAll(["Mauler Dedication", "archetype-2"], ["Medic Dedication", "archetype-4"]);
    expect(await offered()).toContain("Slam Down");
    expect(await offered()).not.toContain("Treat Condition");
    await configure({ allowSkillFeats: true });
    expect(await offered()).toContain("Treat Condition");
    expect(await dropAll(["Treat Condition", "archetype-6"], ["Slam Down", "archetype-8"])).toHaveLength(4);
    await expect(
      call(page, "takeArchetypeFeat", "@Hero", 8, "Compendium.gone.feats.Item.aaaaaaaaaaaaaaaa"),
    ).rejects.toThrow("Compendium.gone");
  });

  test("a feat of unknown archetype is allowed, and the GM is told", async () => {
    await configure({ scope: "single", archetypes: ["Pirate"] });
    expect(await dropAll(["First Frost", "archetype-2"])).toEqual(["archetype-2 First Frost"]);
    await expect
      .poll(() =>
        page.evaluate(
          () =>
            game.messages.filter(({ content, whisper }) => content.includes("First Frost") && whisper.length > 0)
              .length,
        ),
      )
      .toBe(1);
  });

  if (system === "pf2e")
    test("each of the seven Resiliency feats counts at most half the level", async () => {
      const records = loadData("pf2e/archetype-feats.json");
      const sets = records
        .filter(({ name }) => name.endsWith(" Resiliency"))
        .map((resiliency) => {
          const directory = resiliency._file.replace(/[^/]+$/, "");
          const kin = records.filter((one) => one._file.startsWith(directory) && one !== resiliency).slice(0, 6);
          const counters = (one) => ({
            ...one,
            system: { ...one.system, rules: one.system.rules.filter(({ path }) => path?.endsWith("Count")) },
          });
          return [resiliency, ...kin.map(counters)];
        });
      const bonuses = () =>
        page.evaluate((given) => {
          const hp = (level, items) =>
            new CONFIG.Actor.documentClass({
              name: "A",
              type: "character",
              items,
              system: { details: { level: { value: level } } },
            }).system.attributes.hp.max;
          return given.map((items) => [hp(8, items), hp(9, items), hp(10, items), hp(8, items.slice(0, 3))].join());
        }, sets);
      expect(await bonuses()).toEqual(Array(7).fill("12,12,15,9"));
      await configure({ scalingCap: "off" });
      expect(await bonuses()).toEqual(sets.map(({ length }) => `${3 * length},${3 * length},${3 * length},9`));
    });

  if (system === "pf2e")
    test("the picker searches 215 archetypes, and a journal page lends its feats", async () => {
      await call(page, "open", "archetypePicker");
      const options = page.locator("#vp-archetypePicker .vp-option");
      expect(await options.count()).toBe(215);
      await page.getByLabel("Search archetypes").pressSequentially("pira");
      await expect.poll(() => options.allInnerTexts()).toEqual(["Pirate"]);
      await options.click();
      await page.getByLabel("Search archetypes").fill("er");
      await page.getByRole("button", { name: "Archer", exact: true }).click();
      await page.getByText("A themed list of 2").waitFor();
      await inspect(page, "archetypePicker", "archetype-picker");
      await page.getByRole("button", { name: "Save", exact: true }).click();
      await expect
        .poll(() => page.evaluate(() => api.config.freeArchetype))
        .toMatchObject({ scope: "list", archetypes: ["Pirate", "Archer"] });

      await configure({ scope: "any" });
      await call(page, "open", "archetypeFeats", "@Hero");
      await inspect(page, "archetypeFeats", "archetype-feats");

      const offered = await page.evaluate(async () => {
        const content = `<p><strong>Additional Feats</strong> 6th @UUID[${game.items.getName("Brutish Shove").uuid}]</p>`;
        const { pages } = await JournalEntry.create({
          name: "Archetypes",
          pages: [{ name: "Pirate", type: "text", text: { content } }],
        });
        await drop(hero, "Pirate Dedication", "archetype-2");
        await hero.itemTypes.feat[0].update({ "system.description.value": `@UUID[${pages.contents[0].uuid}]` });
        const offers = await Promise.all([4, 6].map((level) => api.archetypeFeats(hero, level)));
        return offers.map((list) => list.some(({ name }) => name === "Brutish Shove"));
      });
      expect(offered).toEqual([false, true]);
    });
});
