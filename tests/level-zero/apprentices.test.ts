import { beforeAll, expect, test } from "vitest";
import { describeBrowser, expectAccessible, expectFits, screenshot } from "../support";
import { openLevelZero } from "./table";

describeBrowser("apprentices", () => {
  let page;
  beforeAll(async () => {
    page = await openLevelZero({ track: "apprentice" });
  });

  test("a bard with Charisma +3 casts two occult cantrips at +5, DC 15 and rank 1", async () => {
    const bard = await page.evaluate(async () => {
      const actor = await novice("Bard");
      await actor.update({ "system.abilities": { cha: { mod: 3 }, int: { mod: -2 } } });
      await build(actor, { class: "Bard", "cantrip.1": "Chalk Ward", "cantrip.2": "Far Whisper" });
      const [entry] = actor.itemTypes.spellcastingEntry;
      const spells = entry.spells.contents;
      await entry.cast(spells[0]);
      return {
        casting: [entry.system.tradition.value, entry.statistic.check.mod, entry.statistic.dc.value],
        spells: spells.map(({ name, rank }) => [name, rank]),
        skills: trained(actor),
        card: game.messages.contents.at(-1).content,
      };
    });
    expect(bard).toEqual({
      casting: ["occult", 5, 15],
      spells: [
        ["Chalk Ward", 1],
        ["Far Whisper", 1],
      ],
      skills: ["athletics", "occultism", "performance"],
      card: expect.stringContaining("Chalk Ward"),
    });
  });

  test("switching off restores every number and takes the items; switching on returns them once", async () => {
    const [off, untouched, on, before] = await page.evaluate(async () => {
      const actor = game.actors.getName("Bard");
      const snapshot = () => [itemNames(actor), trained(actor), actor.armorClass.value, actor.system.details.xp.max];
      const before = [snapshot(), actor.inventory.coins.goldValue];
      await api.configure({ levelZero: { state: "off" } });
      const off = snapshot();
      const untouched = [[...itemNames(pip), actor.itemTypes.treasure[0].name].sort(), ["athletics"], 10, 1000];
      await api.configure({ levelZero: { state: "on" } });
      return [off, untouched, [snapshot(), actor.inventory.coins.goldValue], before];
    });
    expect(off).toEqual(untouched);
    expect(on).toEqual(before);
  });

  test("a monk's fist deals 1d6, and graduating leaves one Powerful Fist", async () => {
    const result = await page.evaluate(async () => {
      const monk = await build(await novice("Monk"), { class: "Monk" });
      const die = monk.system.actions.find(({ slug }) => slug === "fist").item.system.damage.die;
      const noBoost = await refusal(api.takeFirstClass(monk, "Monk"));
      const level = monk.level;
      await Promise.allSettled([api.takeFirstClass(monk, "monk", "dex"), api.takeFirstClass(monk, "Monk", "dex")]);
      await api.graduate(monk);
      return {
        die,
        noBoost,
        level,
        items: itemNames(monk).filter((name) => /Fist|Monk/.test(name)),
        skills: trained(monk),
      };
    });
    expect(result).toEqual({
      die: "d6",
      noBoost: "The attribute boost of Monk has to be one of these: Dexterity and Strength.",
      level: 0,
      items: ["Monk", "Powerful Fist"],
      skills: ["athletics", "stealth", "survival", "thievery"],
    });
  });

  test("an alchemist makes two infused items once a day, from the sheet", async () => {
    const window = "form[id^=vp-dailyAlchemy]";
    const infused = () =>
      page.evaluate(() =>
        pip.itemTypes.consumable.map(({ name, quantity, system }) => [
          name,
          quantity,
          system.traits.value.includes("infused"),
        ]),
      );
    await page.evaluate(async () => void (await build(pip, { class: "Alchemist" })).sheet.render(true));
    await page.getByRole("button", { name: "Make today" }).click();
    await page.locator(`${window} select`).selectOption({ label: "Smoke Egg" });
    expect(await page.locator(`${window} option`).allInnerTexts()).toEqual([
      "Nettle Tonic",
      "Smoke Egg",
      "Sneezing Dust",
    ]);
    await expectAccessible(page, window);
    await expectFits(page, window);
    await screenshot(page, window, "level-zero-alchemy");
    await page.locator(`${window} [data-action=make]`).click();
    await expect.poll(infused).toEqual([["Smoke Egg", 2, true]]);
    await screenshot(page, ".sheet.character", "level-zero-sheet");
    expect(await page.evaluate(() => refusal(api.makeDailyAlchemy(pip, "Smoke Egg")))).toMatch(/used today's batch/);

    const refused = await page.evaluate(async () => {
      await pip.sheet.close();
      await game.pf2e.actions.restForTheNight({ actors: [pip] });
      await api.configure({ levelZero: { itemsPerDay: 3, formulas: [" nettle tonic", "Marsh Adder Venom"] } });
      const tries = ["Smoke Egg", "Marsh Adder Venom", "Nettle Tonic", "Nettle Tonic"];
      return Promise.all(tries.map((name) => refusal(api.makeDailyAlchemy(pip, name))));
    });
    expect(refused).toEqual(
      [/“Smoke Egg” cannot/, /“Marsh Adder Venom” cannot/, /accepted/, /used today/].map((reason) =>
        expect.stringMatching(reason),
      ),
    );
    expect(await infused()).toEqual([["Nettle Tonic", 3, true]]);
  });

  test("undo takes back the purse and the items, or refuses once the money is spent", async () => {
    const result = await page.evaluate(async () => {
      const actor = await build(await novice("Commander"), { class: "Commander" });
      const lore = actor.skills["warfare-lore"].rank;
      await api.undo(actor);
      const undone = [actor.inventory.coins.goldValue, actor.itemTypes.lore.length];
      await build(actor, { class: "Commander" });
      const again = actor.inventory.coins.goldValue;
      await actor.inventory.removeCoins({ gp: 1 });
      return { lore, undone, again, spent: await refusal(api.undo(actor)) };
    });
    expect(result).toEqual({ lore: 1, undone: [0, 0], again: 5, spent: expect.stringMatching(/5 gp has been spent/) });
  });

  test("a promotion to level 1 can be undone, XP and cantrips included", async () => {
    const states = await page.evaluate(async () => {
      const actor = game.actors.getName("Bard");
      const state = async () => [
        actor.level,
        actor.system.details.xp.value,
        actor.itemTypes.spell.length,
        (await api.pending(actor)).length,
      ];
      await actor.update({ "system.details.xp.value": 300 });
      await api.promote(actor);
      const promoted = await state();
      await api.undo(actor);
      return [promoted, await state()];
    });
    expect(states).toEqual([
      [1, 0, 0, 1],
      [0, 300, 2, 0],
    ]);
  });

  test("setting the level on the sheet ends level 0, keeps the XP target, and asks for the graduation", async () => {
    await page.evaluate(() => void game.actors.getName("Bard").sheet.render(true));
    await page.locator('[name="system.details.level.value"]').fill("1");
    await page.keyboard.press("Tab");
    await page.locator("form[id^=vp-levelUp] .vp-step [data-window=graduation]").waitFor();
    await screenshot(page, "form[id^=vp-levelUp]", "level-zero-reminder");
    await page.getByText("I have finished on the sheet").click();
    await page.locator("form[id^=vp-levelUp] [data-action=confirm]").click();
    const state = () =>
      page.evaluate(async () => {
        const actor = game.actors.getName("Bard");
        return [actor.system.details.xp.max, actor.itemTypes.spellcastingEntry.length, await api.pending(actor)];
      });
    await expect.poll(state).toEqual([1000, 0, []]);
  });

  test("an untrained Lore can be a pick, under any later name, and is stored at graduation", async () => {
    const ranks = await page.evaluate(async () => {
      const actor = await novice("Scholar");
      const [lore] = await actor.createEmbeddedDocuments("Item", [
        { type: "lore", name: "Mill Lore", system: { proficient: { value: 0 } } },
      ]);
      await build(actor, {
        class: "Rogue",
        "classSkill.2": "Thievery",
        "skill.1": "Mill Lore",
        "skill.2": "Arcana",
        "skill.3": "Nature",
      });
      await lore.update({ name: "Weir Lore" });
      const derived = [actor.skills["weir-lore"].rank, lore._source.system.proficient.value];
      await api.takeFirstClass(actor, "Rogue");
      await api.graduate(actor);
      return [derived, lore._source.system.proficient.value];
    });
    expect(ranks).toEqual([[1, 0], 1]);
  });

  test("the check-up passes its self-check, and names and mends what is wrong", async () => {
    const { ok, messages } = await page.evaluate(async () => {
      await pip.update({ "system.skills.arcana.rank": 1 });
      await pip.items.getName("Apprentice Alchemy").delete();
      const messages = (await api.checkUp()).map(({ message }) => message).join("\n");
      await api.open("checkUp");
      return {
        ok: (await api.selfCheck()).features.every(
          ({ feature, faults }) => !feature.startsWith("levelZero") || faults.length === 0,
        ),
        messages,
      };
    });
    expect(ok).toBe(true);
    for (const part of ["level 0 picks: Arcana", "missing: Apprentice Alchemy", "lower: Marsh Adder Venom"]) {
      expect(messages).toContain(part);
    }
    await page.getByRole("button", { name: "Restore them" }).click();
    await expect.poll(() => page.evaluate(() => itemNames(pip))).toContain("Apprentice Alchemy");
  });

  test("what the compendia lack or do not offer is refused by name, and nothing is written", async () => {
    const { reasons, writes } = await page.evaluate(async () => {
      const actor = await novice("Unlucky");
      sandbox.addPack({ collection: "pf2e.classfeatures", documentName: "Item", documents: [] });
      await api.configure({
        levelZero: { classes: [...api.config.levelZero.classes, { name: "Seer", feature: "no.such.thing" }] },
      });
      const before = sandbox.writes;
      const save = (answers) =>
        refusal(
          api.save(
            actor,
            Object.entries(answers).map(([id, value]) => ({ id: `levelZero.${id}`, value })),
          ),
        );
      const reasons = [
        await save({ class: "Monk", "skill.1": "stealth" }),
        await save({ class: "Seer" }),
        await save({ class: "Wizard", "cantrip.1": "Compendium.pf2e.spells-srd.Item.gone" }),
        await save({ weapon: "longsword" }),
        await refusal(api.takeFirstClass(actor, "Envoy")),
        await refusal(api.configure({ levelZero: { classes: [{ name: "Envoy", skills: ["Guile"] }] } })),
      ];
      return { reasons, writes: sandbox.writes - before };
    });
    const names = [
      "“Powerful Fist” cannot",
      "“no.such.thing” cannot",
      "Item.gone”",
      "“longsword”",
      "“Envoy” cannot",
      "not have: guile",
    ];
    expect(reasons).toEqual(names.map((name) => expect.stringContaining(name)));
    expect(writes).toBe(0);
  });
});

describeBrowser("level 0 under sf2e on Foundry 14, with the other variants", () => {
  test("trains the system's own skills and finds its packs; untrained is −2 without level", async () => {
    const page = await openLevelZero({ track: "apprentice" }, { system: "sf2e", foundry: 14 });
    const result = await page.evaluate(async () => {
      await api.configure({ abp: { state: "on" }, freeArchetype: { state: "on" }, noLevel: { state: "on" } });
      await build(pip, { class: "Wizard", "skill.1": "Computers" });
      const monk = await build(await novice("Monk"), { class: "Monk" });
      return {
        numbers: [pip.skills.computers.mod, pip.skills.crafting.mod, pip.armorClass.value, pip.itemTypes.spell.length],
        fist: itemNames(monk).includes("Powerful Fist"),
        gaps: (await api.levelZeroReport()).untrained,
        ok: (await api.selfCheck()).features.find(({ feature }) => feature === "levelZero.training"),
      };
    });
    expect(result.numbers).toEqual([3, -1, 14, 2]);
    expect(result.fist).toBe(true);
    expect(result.gaps).not.toContain("computers");
    expect(result.ok).toMatchObject({ agreed: 13, faults: [] });
  });
});

describeBrowser("subclasses and the class table", () => {
  let page;
  beforeAll(async () => {
    page = await openLevelZero({ track: "apprentice" });
    await page.evaluate(() => {
      const raises = (skill) => ({
        key: "ActiveEffectLike",
        mode: "upgrade",
        path: `system.skills.${skill}.rank`,
        value: 1,
      });
      const system = {
        category: "classfeature",
        traits: { value: [], otherTags: ["sorcerer-bloodline"] },
        rules: ["deception", "nature"].map(raises),
      };
      sandbox.addPack({
        collection: "extra.class-features",
        documentName: "Item",
        documents: [{ name: "Marsh Blood", type: "feat", system }],
      });
      sandbox.addPack({
        collection: "pf2e.deities",
        documentName: "Item",
        documents: [{ name: "The Miller", type: "deity", system: { skill: ["crafting"] } }],
      });
    });
  });

  test("a bloodline or deity from the compendia supplies its skills and tradition", async () => {
    const builds = await page.evaluate(async () => {
      const sorcerer = await build(await novice("Sorcerer"), { class: "Sorcerer", subclass: "Marsh Blood" });
      const champion = await build(await novice("Champion"), { class: "Champion", subclass: "The Miller" });
      const entry = sorcerer.itemTypes.spellcastingEntry[0].system;
      return [
        [entry.tradition.value, entry.ability.value, sorcerer.skills.deception.rank, sorcerer.skills.nature.rank],
        [champion.skills.religion.rank, champion.skills.crafting.rank],
      ];
    });
    expect(builds).toEqual([
      ["primal", "cha", 1, 1],
      [1, 1],
    ]);
  });

  test("an ability that the GM gives the kineticist reaches one who is already built", async () => {
    const items = await page.evaluate(async () => {
      const kineticist = await build(await novice("Kineticist"), { class: "Kineticist" });
      const { uuid } = await Item.create({ name: "Spark", type: "feat", system: { category: "classfeature" } });
      const classes = api.config.levelZero.classes.map((row) =>
        row.name === "Kineticist" ? { ...row, feature: uuid } : row,
      );
      await api.configure({ levelZero: { classes } });
      return itemNames(kineticist);
    });
    expect(items).toContain("Spark");
  });

  test("the table is edited in the settings panel", async () => {
    await page.evaluate(() => api.open("settings"));
    await page.evaluate(() =>
      document.querySelectorAll("#vp-settings details").forEach((section) => (section.open = true)),
    );
    const skills = page.locator('[data-path="levelZero.classes.2.skills"]');
    await skills.fill("Athletics or Survival, Weir Lore");
    await skills.press("Tab");
    await screenshot(page, "#vp-settings", "level-zero-classes");
    await page.locator("#vp-settings [data-action=save]").click();
    await expect
      .poll(() => page.evaluate(() => api.config.levelZero.classes[2].skills))
      .toEqual(["athletics/survival", "weir-lore"]);
  });
});
