import { afterEach, beforeAll, expect, test } from "vitest";
import { addHelpers, openWithHelpers, published } from "../abp/support";
import { call, dismissRules, switchOn, warnings } from "../shared/support";
import {
  describeBrowser,
  describeBrowserData,
  expectAccessible,
  expectFits,
  joinTable,
  loadData,
  openTable,
  screenshot,
  settle,
} from "../support";
import { addPublishedPacks } from "../support/pf2e";

/** Gives the page `feat(name)`, `drop(actor, name, slotId)` and `slotted(actor)`. */
function addFeatHelpers(page) {
  return page.evaluate(() => {
    const pack = game.packs.get(game.system.id === "pf2e" ? "pf2e.feats-srd" : "sf2e.feats");
    window.feat = async (name) => game.items.getName(name) ?? (await pack.getDocuments({ name }))[0];
    window.drop = async (actor, name, slotId) =>
      actor.feats.insertFeat(await feat(name), { groupId: slotId.split("-")[0], slotId });
    window.slotted = (actor) =>
      actor.itemTypes.feat
        .filter(({ system }) => /^(archetype|class)-/.test(system.location))
        .map(({ name, system }) => `${system.location} ${name}`)
        .sort();
  });
}

async function inspect(page, window, name) {
  const selector = `[id^="vp-${window}"].application`;
  await expectAccessible(page, selector);
  await expectFits(page, selector);
  await screenshot(page, selector, name);
}

const SLAM_DOWN = {
  type: "feat",
  name: "Slam Down",
  system: { category: "class", level: { value: 4 }, traits: { value: ["fighter"] } },
};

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
    expect((await call(page, "checkUp")).map(({ message }) => message).join()).toContain(
      "Wizard Dedication has to wait",
    );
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

describeBrowser("Free Archetype at the table", () => {
  let gm, player;
  const held = () =>
    gm.evaluate(() => slotted(game.actors.getName("Mira")).filter((line) => line.startsWith("archetype")));
  const dropOn = (page, name, slot) =>
    page.evaluate(([one, id]) => drop(game.actors.getName("Mira"), one, id).then(Boolean), [name, slot]);

  beforeAll(async () => {
    gm = await openTable({ system: "pf2e" });
    await call(gm, "configure", { freeArchetype: { state: "on", scope: "single", archetypes: ["Lamplighter"] } });
    player = await joinTable(gm, { user: "player" });
    await dismissRules(player);
    for (const page of [gm, player]) await Promise.all([addHelpers(page), addFeatHelpers(page)]);
  });
  afterEach(() =>
    Promise.all([gm, player].map((page) => page.evaluate(() => closeWindows().then(() => ui.notifications.clear())))),
  );

  test("an empty slot shows after a level-up, with a browser of what is legal", async () => {
    await player.evaluate(() => game.actors.getName("Mira").update({ "system.details.level.value": 8 }).then(Boolean));
    await screenshot(player, '[id^="vp-levelUp"].application', "archetype-level-up");
    await player.getByRole("button", { name: "Browse the feats for this slot" }).first().click();
    await expect.poll(() => player.locator(".vp-feat b").allInnerTexts()).toEqual(["Lamplighter Dedication"]);
    await player.getByRole("button", { name: "Take Lamplighter Dedication" }).click();
    await expect.poll(held).toEqual(["archetype-2 Lamplighter Dedication"]);
    await player.getByRole("button", { name: "Take Steady Flame" }).waitFor();
  });

  test("a player asks for an exception from the refusal, and the GM grants it", async () => {
    await dropOn(player, "Ferryman Dedication", "archetype-4");
    await player.getByRole("button", { name: "Ask the GM" }).click();
    await expect
      .poll(async () => (await call(gm, "checkUp")).map(({ message }) => message).join())
      .toContain("asks for an exception");
    await expect(call(player, "declineArchetypeFeat", "@Mira", "Ferryman Dedication")).rejects.toThrow("Only a GM");
    await call(gm, "open", "archetypeFeats", "@Mira");
    await gm.getByLabel("Show refused feats").check();
    await gm.getByText("too high").first().waitFor();
    await inspect(gm, "archetypeFeats", "archetype-request");
    await gm.locator(".vp-header").getByRole("button", { name: "Allow" }).click();
    await expect.poll(held).toContain("archetype-4 Ferryman Dedication");
    expect((await call(gm, "progress", "@Mira")).state.freeArchetype).toMatchObject({
      requests: [],
      exceptions: [{ name: "Ferryman Dedication" }],
    });
  });

  test("the GM adds a borrowed feat from the refusal", async () => {
    await gm.evaluate((source) => Item.create({ ...source, name: "Pole <b>Vault</b>" }).then(Boolean), SLAM_DOWN);
    await dropOn(gm, "Pole <b>Vault</b>", "archetype-6");
    await gm.locator('[id^="vp-featRefusal"]').getByText("Pole <b>Vault</b> is not an archetype feat").waitFor();
    await inspect(gm, "featRefusal", "feat-refusal");
    await gm.getByRole("button", { name: "Add as a borrowed feat" }).click();
    await expect.poll(held).toContain("archetype-6 Pole <b>Vault</b>");
    expect(await gm.evaluate(() => api.config.freeArchetype.borrowedFeats.at(-1))).toEqual({
      archetype: "Lamplighter",
      feat: "Pole <b>Vault</b>",
      level: 6,
    });
  });

  test("a narrower scope marks the sheet and deletes nothing", async () => {
    await call(gm, "configure", { freeArchetype: { archetypes: ["Fighter"] } });
    await gm.evaluate(() => void game.actors.getName("Mira").sheet.render(true));
    await gm.locator('.sheet-navigation [data-tab="feats"]').click();
    await gm.locator(".vp-feat-fault", { hasText: "Lamplighter Dedication is outside" }).waitFor();
    await screenshot(gm, ".app:has(.vp-feat-fault)", "archetype-sheet");
    await gm.evaluate(() => game.actors.getName("Mira").sheet.close().then(Boolean));
    expect(await held()).toHaveLength(3);
  });

  test("switching off lists the feats left over, and deletes only those ticked", async () => {
    await call(gm, "configure", { freeArchetype: { state: "off" } });
    await gm.getByLabel("Ferryman Dedication").check();
    await inspect(gm, "leftoverFeats", "leftover-feats");
    await gm.getByRole("button", { name: "Delete (1)" }).click();
    await expect.poll(held).toHaveLength(2);
    await settle(gm, player);
    await expect(call(gm, "removeLeftoverFeats", ["Actor.x.Item.y"])).rejects.toThrow("not a feat left over");
  });
});
