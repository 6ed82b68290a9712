import { expect, test } from "vitest";
import { call } from "../shared/support";
import { describeBrowserData } from "../support";
import { abpTable, gear, published, WORN } from "./support";

const HELD = { equipped: { carryType: "held", handsHeld: 1 } };
const longsword = (runes) => gear("Longsword", { ...HELD, runes: { property: [], ...runes } });
const fighter = (str, more = {}) => ({
  "system.abilities": { str: { mod: str } },
  "system.proficiencies.attacks.martial.rank": 3,
  ...more,
});

describeBrowserData.each(["pf2e", "sf2e"])("items under Automatic Bonus Progression in %s", (system) => {
  let page;
  const configure = abpTable(system, (opened) => (page = opened));
  const create = (level, source) =>
    page.evaluate(([at, more]) => make("Hero", at, more).then(Boolean), [level, source]);

  test("runes add nothing, property runes follow the setting, and the report prices what is lost", async () => {
    const read = () =>
      page.evaluate(() =>
        game.actors.map(({ system }) => {
          const { totalModifier, item } = system.actions.find(({ item }) => item.name.includes("Longsword"));
          return [totalModifier, item.system.damage.dice, item.system.runes.property.join()];
        }),
      );
    await page.evaluate(
      async (sources) => {
        for (const [level, source] of sources) await make(`Level ${level}`, level, source);
      },
      [
        [10, fighter(5, { items: [longsword({ potency: 1, striking: 1, property: ["flaming"] })] })],
        [12, fighter(4, { items: [longsword({ potency: 3, striking: 3 })] })],
      ],
    );
    expect(await read()).toEqual([
      [23, 2, "flaming"],
      [24, 3, ""],
    ]);
    const [first] = (await call(page, "lootReport")).holders;
    expect(first.items).toMatchObject([{ value: 100, redundant: ["+1 weapon potency", "striking"] }]);
    await configure({ propertyRunes: "remove" });
    expect(await read()).toEqual([
      [23, 2, ""],
      [24, 3, ""],
    ]);
    expect((await call(page, "lootReport")).holders[0].items[0].value).toBe(600);

    await call(page, "setAbpOptOut", "@Level 12", true);
    expect((await read())[1]).toEqual([25, 4, ""]);
    expect(await call(page, "pending", "@Level 12")).toEqual([]);
    expect((await call(page, "lootReport")).holders).toHaveLength(1);
  });

  test("item bonuses go, or give the higher of themselves and potency under a house rule", async () => {
    const effect = (name) => published("effects", `Effect: ${name}`);
    const strong = {
      type: "effect",
      name: "Effect: Strong Mutagen",
      system: { rules: [{ key: "FlatModifier", type: "item", selector: "athletics", value: 3 }] },
    };
    const items = [
      strong,
      effect("Quicksilver Mutagen (Moderate)"),
      effect("Drakeheart Mutagen (Moderate)"),
      gear("Propulsive Boots"),
      gear("Leather Armor"),
      gear("Alchemist's Fire (Lesser)", HELD),
      gear("Alchemist's Fire (Major)", HELD),
      {
        type: "equipment",
        name: "Toolkit",
        system: {
          ...WORN,
          usage: { value: "worn" },
          rules: [{ key: "FlatModifier", type: "item", selector: "medicine", value: 1 }],
        },
      },
    ];
    await page.evaluate(async (given) => {
      const actor = await make("Brewer", 13, { items: given });
      const values = ["athletics", "stealth", "stealth", "arcana"];
      await api.save(
        actor,
        (await api.pending(actor)).map(({ id }, at) => ({ id, value: values[at] })),
      );
    }, items);
    const read = () =>
      page.evaluate(() => {
        const { skills, armorClass, system } = game.actors.getName("Brewer");
        const bombs = system.actions
          .filter(({ item }) => item.system.group === "bomb")
          .map(({ totalModifier, item }) => `${totalModifier}/${item.system.damage.dice}`);
        return [
          skills.athletics.mod,
          skills.stealth.mod,
          skills.medicine.mod,
          armorClass.value,
          system.movement.speeds.land.value,
          ...bombs.sort(),
        ];
      });
    const [, , , , speed] = await read();
    expect(await read()).toEqual([2, 2, 0, 13, speed, "2/1", "2/4"]);
    await configure({ keepItemBonuses: ["alchemical"] });
    expect(await read()).toEqual([3, 2, 0, 15, speed, "2/1", "3/4"]);
    await configure({ keepItemBonuses: ["speed", "nonMagical"] });
    expect(await read()).toEqual([2, 2, 1, 13, speed + 5, "2/1", "2/4"]);
  });

  test("an item bonus from a feat, a spell or a stance stays, and an item penalty too", async () => {
    const rules = (selector, value) => [{ key: "FlatModifier", type: "item", selector, value }];
    const items = [
      { type: "feat", name: "Knack", system: { category: "skill", rules: rules("arcana", 1) } },
      { type: "equipment", name: "Bell", system: { ...WORN, usage: { value: "worn" }, rules: rules("stealth", -2) } },
      published("effects", "Spell Effect: Mystic Armor"),
      { type: "effect", name: "Stance: Homebrew", system: { rules: rules("athletics", 2) } },
      {
        type: "effect",
        name: "Effect: Regional Specialty",
        _stats: { compendiumSource: `Compendium.${system}.feat-effects.Item.regionalSpecial0` },
        system: { rules: rules("nature", 1) },
      },
    ];
    const numbers = await page.evaluate(async (given) => {
      const { skills, armorClass } = await make("Adept", 1, { items: given });
      return [skills.arcana.mod, skills.stealth.mod, armorClass.value, skills.athletics.mod, skills.nature.mod];
    }, items);
    expect(numbers).toEqual([1, -2, 11, 2, 1]);
  });

  test("a bomb that belongs to no weapon group keeps its one die", async () => {
    await create(9, { items: [gear("Alchemist's Fire (Lesser)", { ...HELD, group: null })] });
    expect(await page.evaluate(() => game.actors.getName("Hero").itemTypes.weapon[0].system.damage.dice)).toBe(1);
  });

  test("an undone retraining stays undone as the clock runs on", async () => {
    await create(3, {});
    const potency = async () => (await call(page, "progress", "@Hero")).state.abp.potency;
    const wait = (seconds) => page.evaluate((seconds) => game.time.advance(seconds).then(sandbox.settled), seconds);
    await call(page, "choose", "@Hero", "abp.3.new", "stealth");
    await call(page, "retrain", "@Hero", { from: "stealth", to: "nature" });
    await wait(7 * 24 * 60 * 60);
    await expect.poll(potency).toEqual({ nature: 1 });
    await call(page, "undo", "@Hero");
    await wait(6);
    await expect(call(page, "finishRetraining", "@Hero")).rejects.toThrow("not retraining");
    expect(await potency()).toEqual({ stealth: 1 });
  });

  test("armor keeps its base bonus and loses its rune", async () => {
    const plate = gear("Full Plate", { ...WORN, runes: { potency: 2, resilient: 0, property: [] } });
    const ac = await page.evaluate(
      async (item) =>
        (await make("Knight", 11, { items: [item], "system.proficiencies.defenses.heavy.rank": 2 })).armorClass.value,
      plate,
    );
    expect(ac).toBe(33);
  });

  test("a kept item bonus stacks with neither potency nor a spell's item bonus", async () => {
    const mutagen = {
      type: "effect",
      name: "Effect: Stout Mutagen",
      system: { rules: [{ key: "FlatModifier", type: "item", selector: ["ac", "fortitude", "perception"], value: 4 }] },
    };
    const ward = { key: "FlatModifier", type: "item", selector: ["ac", "saving-throw"], value: 1 };
    await create(13, { items: [mutagen, { type: "effect", name: "Spell Effect: Ward", system: { rules: [ward] } }] });
    const read = () =>
      page.evaluate(() => {
        const { armorClass, saves, perception } = game.actors.getName("Hero");
        return [armorClass.value - 10, saves.fortitude.mod, saves.will.mod, perception.mod];
      });
    // Potency gives +2, +1, +1 and +2, and the spell +1 to AC and saves.
    expect(await read()).toEqual([3, 2, 2, 2]);
    await configure({ keepItemBonuses: ["alchemical"] });
    expect(await read()).toEqual([4, 4, 2, 4]);
  });

  test("nor does it on attack rolls, on a group of skills, or on a DC alone", async () => {
    const effect = (name, selector, value) => ({
      type: "effect",
      name,
      system: { rules: [{ key: "FlatModifier", type: "item", selector, value }] },
    });
    const selectors = ["strike-attack-roll", "skill-check", "will-dc"];
    await create(10, {
      items: [
        effect("Effect: Keen Mutagen", selectors, 4),
        effect("Spell Effect: Knack", selectors, 1),
        gear("Alchemist's Fire (Major)", HELD),
      ],
    });
    await call(page, "save", "@Hero", [
      { id: "abp.3.new", value: "stealth" },
      { id: "abp.6.new", value: "arcana" },
      { id: "abp.9.raise2", value: "stealth" },
    ]);
    const read = () =>
      page.evaluate(() => {
        const { skills, saves, system } = game.actors.getName("Hero");
        const attacks = system.actions.map(({ totalModifier }) => totalModifier);
        return [...attacks, skills.stealth.mod, skills.arcana.mod, skills.nature.mod, saves.will.dc.value - 10];
      });
    // Potency gives +2 to the bomb and the fist, then +2, +1, +0 and +1. The spell adds 1 to each.
    expect(await read()).toEqual([3, 3, 3, 2, 1, 2]);
    await configure({ keepItemBonuses: ["alchemical"] });
    expect(await read()).toEqual([4, 4, 4, 4, 4, 4]);
  });

  test("a magic weapon's own extra dice go unless a house rule keeps them, and the report says so", async () => {
    await create(12, { items: [gear("Gloom Blade", HELD)] });
    const read = async () => [
      await page.evaluate(() => Object.values(game.actors.getName("Hero").synthetics.damageDice).flat().length),
      (await call(page, "lootReport")).holders[0].items[0].redundant.includes("its extra damage dice"),
    ];
    expect(await read()).toEqual([0, true]);
    await configure({ keepItemBonuses: ["damageDice"] });
    expect(await read()).toEqual([1, false]);
  });

  test("the report leaves out a companion's gear, which still works, unless it is asked for", async () => {
    const companion = {
      type: "class",
      name: "Companion",
      system: { rules: [{ key: "ActorTraits", add: ["minion"] }] },
    };
    await create(5, { items: [companion, longsword({ potency: 1 })] });
    expect((await call(page, "lootReport")).value).toBe(0);
    expect((await call(page, "lootReport", { npcs: true })).value).toBe(35);
    await expect(call(page, "lootReport", { npcs: "yes" })).rejects.toThrow("npcs");
  });

  test("a spell's striking rune and devastating attacks give the higher number of dice", async () => {
    const sword = { ...longsword({}), _id: "sword00000000000" };
    const rule = { key: "ItemAlteration", itemId: sword._id, property: "runes-striking", mode: "upgrade", value: 1 };
    const spell = {
      type: "effect",
      name: "Spell Effect: Runic Weapon",
      system: { rules: [{ ...rule, fromEquipment: false }] },
    };
    await create(1, { items: [sword, spell] });
    const dice = await page.evaluate(() =>
      [1, 4, 12, 19].map((level) => atLevel(game.actors.getName("Hero"), level).itemTypes.weapon[0].system.damage.dice),
    );
    expect(dice).toEqual([2, 2, 3, 4]);
  });

  test("a bonus for each weapon die counts devastating attacks, and armor specialization counts no rune", async () => {
    const plate = gear("Full Plate", { ...WORN, runes: { potency: 2, resilient: 0, property: [] } });
    await create(15, { items: [longsword({}), plate, published("class-features", "Implement's Empowerment")] });
    const numbers = await page.evaluate(() => {
      const { synthetics, itemTypes } = game.actors.getName("Hero");
      const [perDie] = synthetics.modifiers["strike-damage"];
      return [
        perDie({ resolvables: { weapon: itemTypes.weapon[0] } }).modifier,
        2 + itemTypes.armor[0].system.runes.potency,
      ];
    });
    expect(numbers).toEqual([6, 2]);
  });
});
