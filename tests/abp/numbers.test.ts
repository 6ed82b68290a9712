import { expect, test } from "vitest";
import { call } from "../shared/support";
import { describeBrowserData, loadData } from "../support";
import { abpTable, gear, published, WORN } from "./support";

describeBrowserData.each(["pf2e", "sf2e"])("Automatic Bonus Progression's numbers under %s", (system) => {
  let page;
  const configure = abpTable(system, (opened) => (page = opened));

  test("the self-check agrees with the system", async () => {
    const { features } = await call(page, "selfCheck");
    const ours = features.filter(({ feature }) => /^(abp|freeArchetype|pf2e)\./.test(feature));
    expect(ours.flatMap(({ faults }) => faults)).toEqual([]);
    expect(ours.filter(({ agreed }) => agreed > 0).map(({ feature }) => feature)).toEqual(
      expect.arrayContaining(["abp.potency", "abp.apex", "abp.creatures", "freeArchetype.cap", "freeArchetype.slots"]),
    );
  });

  if (system === "pf2e")
    test("all 24 paths give the printed spread on the 13 published characters", async () => {
      const spreads = await page.evaluate(
        async (json) => {
          const found = {};
          for (const [index, from] of JSON.parse(json).entries()) {
            const actor = await make(from.name, 20, { from, "system.build.attributes.apex": "con" });
            const [a, b, c, d, e, f] = [
              actor.itemTypes.lore[0].id,
              "stealth",
              "arcana",
              "athletics",
              "medicine",
              "society",
            ];
            const paths = [a, b].flatMap((nine) =>
              [a, b, c].flatMap((top) =>
                [a, b, c]
                  .filter((one) => one !== top)
                  .flatMap((next) => [d, e].map((last) => [a, b, nine, c, d, top, e, next, last, f])),
              ),
            );
            const ids = (await api.pending(actor)).map(({ id }) => id);
            for (const [number, path] of paths.entries()) {
              await api.save(
                actor,
                ids.map((id, at) => ({ id, value: path[at] })),
              );
              // The paths agree at every level but these three.
              for (const level of number === index ? [2, 3, 6, 9, 13, 15, 17, 20] : [9, 17, 20]) {
                const bonuses = Object.values(atLevel(actor, level).skills).flatMap(({ modifiers }) =>
                  modifiers
                    .filter(({ type, enabled }) => type === "potency" && enabled)
                    .map(({ modifier }) => modifier),
                );
                (found[level] ??= new Set()).add(bonuses.sort().reverse().join(""));
              }
              await actor.unsetFlag("variant-progression", "progress");
            }
          }
          return Object.values(found).map((set) => [...set].join("|"));
        },
        JSON.stringify(loadData("pf2e/characters.json")),
      );
      expect(spreads).toEqual(["", "1", "11", "21", "221", "2221", "32211", "332211"]);
    }, 120_000);

  test("a pick adds a named bonus to the check and the DC, for any of the system's skills, and changes no rank", async () => {
    const result = await page.evaluate(async () => {
      const lore = { type: "lore", name: "Sailing", system: { proficient: { value: 1 } } };
      const actor = await make("Sly", 3, {
        items: [lore],
        "system.abilities": { dex: { mod: 4 } },
        "system.skills.stealth.rank": 1,
      });
      const [{ options }] = await api.pending(actor);
      await api.choose(actor, "abp.3.new", "stealth");
      const { mod, dc, modifiers } = actor.skills.stealth;
      await api.undo(actor);
      const [item] = actor.itemTypes.lore;
      await api.choose(actor, "abp.3.new", item.id);
      await item.update({ name: "Piracy Lore" });
      const renamed = [actor.skills["piracy-lore"].mod, actor.skills["piracy-lore"].rank];
      await item.delete();
      const offered = options.length - Object.keys(CONFIG.PF2E.skills).length;
      const reopened = [(await api.pending(actor)).length, (await api.progress(actor)).problems.length];
      return {
        mod,
        dc: dc.value,
        label: modifiers.find(({ type }) => type === "potency").label,
        renamed,
        offered,
        reopened,
      };
    });
    expect(result).toEqual({ mod: 10, dc: 20, label: "Skill Potency", renamed: [6, 1], offered: 1, reopened: [1, 1] });
  });

  test("spells and class DCs gain nothing but by house rule", async () => {
    await page.evaluate(
      (from) => make("Mage", 1, { from }).then(Boolean),
      published("characters", "Human Wizard (Level 1)"),
    );
    const read = () =>
      page.evaluate(() =>
        [2, 3, 11, 17].map((level) => {
          const actor = atLevel(game.actors.getName("Mage"), level);
          const { statistic } = actor.itemTypes.spellcastingEntry[0];
          return [statistic.check.mod, statistic.dc.value, actor.classDC.dc.value];
        }),
      );
    const before = await read();
    const gained = async () =>
      (await read()).map((row, level) => row.map((value, at) => value - before[level][at]).join(""));
    await configure({ extraPotency: [{ target: "spellAttack", levels: [3, 11, 17] }] });
    expect(await gained()).toEqual(["000", "100", "200", "300"]);
    await configure({ extraPotency: [{ target: "spellDC", levels: [11] }, { target: "classDC" }] });
    expect(await gained()).toEqual(["001", "001", "012", "013"]);
    await configure({ state: "off" });
    expect(await gained()).toEqual(["000", "000", "000", "000"]);
  });

  test("impulse attacks gain by their own house rule, and not by the class DC's", async () => {
    const items = [published("classes", "Kineticist", { items: {} }), published("class-features", "Impulses")];
    await page.evaluate((given) => make("Gate", 3, { items: given }).then(Boolean), items);
    const numbers = () =>
      page.evaluate(() => {
        const { check, dc } = game.actors.getName("Gate").getStatistic("impulse");
        return [check.mod, dc.value];
      });
    expect(await numbers()).toEqual([6, 16]);
    await configure({ extraPotency: [{ target: "impulseAttack" }] });
    expect(await numbers()).toEqual([7, 16]);
    await configure({ extraPotency: [{ target: "classDC" }] });
    expect(await numbers()).toEqual([6, 17]);
  });

  test("the apex applies once, whatever an apex item or the system says", async () => {
    const result = await page.evaluate(
      async (belt) => {
        const boosts = { "system.build.attributes.boosts": { 1: ["str"], 5: ["str"] } };
        const actor = await make("Peak", 17, { items: [belt], ...boosts });
        const mods = () => [actor.system.abilities.str.mod, actor.system.abilities.con.mod].join();
        const apexChoice = async () => (await api.pending(actor)).find(({ id }) => id.includes("apex"))?.id;
        const seen = [mods()];
        await api.choose(actor, await apexChoice(), "str");
        seen.push(
          mods(),
          actor._source.system.build.attributes.apex,
          await apexChoice(),
          atLevel(actor, 16).system.abilities.str.mod,
        );
        await api.setApex(actor, "con");
        seen.push(mods());
        await api.undo(actor);
        seen.push(mods());
        await actor.update({ "system.build.attributes.apex": null });
        await api.choose(actor, await apexChoice(), "str");
        await api.undo(actor);
        seen.push(mods(), (await api.progress(actor)).problems.length);

        const typed = await make("Typed", 17, {
          "system.abilities": { str: { mod: 5 } },
          "system.build.attributes.apex": "str",
        });
        for (const answer of ["included", "add"]) {
          await api.choose(typed, "abp.17.included", answer);
          seen.push(typed.system.abilities.str.mod);
          await api.undo(typed);
        }
        return seen;
      },
      gear("Belt of Long Life", { ...WORN, apex: { attribute: "con", selected: true } }),
    );
    expect(result).toEqual(["2,0", "4,0", "str", undefined, 2, "2,4", "4,0", "2,0", 0, 5, 6]);
  });

  test("eidolons gain the bonuses, while companions and NPCs are unchanged", async () => {
    const read = () =>
      page.evaluate(() => game.actors.map(({ armorClass, perception }) => [armorClass.value, perception.mod]));
    await page.evaluate(
      async (json) => {
        for (const trait of ["eidolon", "minion"]) {
          await make(trait, 11, { items: [{ type: "ancestry", name: trait, system: { traits: { value: [trait] } } }] });
        }
        const rules = [{ key: "ActorTraits", add: ["minion"] }];
        await make("Wolf", 11, { items: [{ type: "class", name: "Animal Companion", system: { rules } }] });
        const [npc, mutagen] = JSON.parse(json);
        await Actor.create({ ...npc, items: [mutagen] });
      },
      JSON.stringify([loadData("pf2e/npcs.json")[20], published("effects", "Effect: Drakeheart Mutagen (Moderate)")]),
    );
    const on = await read();
    expect((await call(page, "pending", "@eidolon")).length).toBe(3);
    for (const name of ["@minion", "@Wolf"]) expect(await call(page, "pending", name)).toEqual([]);
    await configure({ state: "off" });
    expect((await read()).map((row, actor) => row.map((value, at) => on[actor][at] - value))).toEqual([
      [2, 1],
      [0, 0],
      [0, 0],
      [0, 0],
    ]);
  });

  test("potency from elsewhere never doubles, and the check-up names each overlap", async () => {
    const alchemist = published("characters", "Goblin Alchemist (Level 5)");
    const { numbers, messages } = await page.evaluate(async (from) => {
      const flat = (selector, more) => ({ key: "FlatModifier", selector, value: 1, ...more });
      const actor = await make("Veteran", 6, {
        items: [
          { type: "effect", name: "Effect: Another Alternative Bonus Progression", system: { rules: [flat("ac")] } },
          { type: "effect", name: "My skill potency", system: { rules: [flat("arcana")] } },
          {
            type: "feat",
            name: "Sorcerous Potency",
            system: { category: "class", rules: [flat("spell-damage", { type: "status" })] },
          },
          { type: "feat", name: "Kineticist Dedication", system: { category: "class" } },
        ],
        "system.customModifiers.stealth": [{ slug: "abp", label: "ABP", modifier: 1, type: "item" }],
      });
      await api.save(actor, [
        { id: "abp.3.new", value: "stealth" },
        { id: "abp.6.new", value: "arcana" },
      ]);
      await make("Fumbler", 5, { from });
      const findings = await api.checkUp();
      return {
        numbers: [actor.skills.stealth.mod, actor.skills.arcana.mod, actor.armorClass.value],
        messages: findings.map(({ message }) => message).join("\n"),
      };
    }, alchemist);
    expect(numbers).toEqual([1, 1, 11]);
    expect(messages).not.toContain("Sorcerous");
    for (const words of [
      "“ABP”",
      "“My skill potency”",
      "Workbench",
      "Veteran uses impulses",
      "Fumbler is an alchemist",
    ]) {
      expect(messages).toContain(words);
    }
  });
});
