import { beforeAll, expect, test } from "vitest";
import { describeBrowser, joinTable, openTable, settle } from "../support";
import { addHelpers, configure } from "./helpers";

describeBrowser.each([
  { system: "pf2e", foundry: 13 },
  { system: "sf2e", foundry: 14, libwrapper: "on" },
])("Proficiency without Level on $system, Foundry $foundry", (address) => {
  let page;
  beforeAll(async () => {
    page = await addHelpers(await openTable(address));
    await configure(page, { state: "on" });
  });

  test("takes level out of a creature, a hazard, a vehicle and an item, and names what it took", async () => {
    const found = await page.evaluate(async () => {
      const [npc, hazard, ferry, rat] = ["Mire Warden", "Sluice Trap", "Rope Ferry", "Cellar Rat"].map(actor);
      const spells = npc.itemTypes.spellcastingEntry[0].statistic;
      const venom = game.items.getName("Marsh Adder Venom");
      const carrier = actor("Toll Bandit").clone({ items: [venom.toObject()] });
      return {
        npc: [npc.armorClass.value, npc.system.actions[0].totalModifier, npc.saves.fortitude.mod, spells.dc.value],
        easilyMissed: [npc.system.spellcasting.rituals.dc, npc.skills["marsh-lore"].mod, npc.skills.arcana.mod],
        hp: npc.system.attributes.hp.max,
        named: npc.perception.modifiers.map(({ label, modifier }) => `${label} ${modifier}`).at(-1),
        abilities: [...(await dcs(npc.items.getName("Sucking Mud"))), ...(await dcs(npc.items.getName("Fog Shroud")))],
        hazard: [hazard.system.attributes.stealth.dc, ...(await dcs(hazard, hazard.system.details.disable))],
        ferry: [ferry.armorClass.value, ferry.saves.fortitude.mod, ferry.system.attributes.collisionDC.value],
        rat: rat.armorClass.value,
        venom: [await dcs(venom), await dcs(carrier.items.getName(venom.name))].flat(),
        writes: sandbox.writes,
      };
    });
    expect(found).toEqual({
      npc: [19, 12, 9, 19],
      easilyMissed: [19, 10, 0],
      hp: 155,
      named: "Proficiency without Level -9",
      abilities: [19, 17, 5],
      hazard: [20, 18],
      ferry: [14, 7, 15],
      rat: 15,
      venom: [16, 16],
      writes: 0,
    });
  });

  test("passes its self-check", async () => {
    const { report } = await page.evaluate(() => api.selfCheck());
    const lines = report.split("\n").filter((line) => line.includes("noLevel."));
    expect(
      lines.filter((line) => !line.startsWith("ok")),
      report,
    ).toEqual([]);
    expect(lines.filter((line) => !line.includes("(0 agreed)"))).toHaveLength(6);
  });
});

describeBrowser("Proficiency without Level in play", () => {
  let page, player;
  beforeAll(async () => {
    page = await addHelpers(await openTable({ system: "pf2e" }));
    await configure(page, { state: "on" });
    player = await addHelpers(await joinTable(page, { user: "player" }));
  });

  test("follows the rulings for elite, weak and level −1", async () => {
    const armor = () =>
      page.evaluate(() =>
        [
          [5, 22],
          [5, 22, "elite"],
          [5, 22, "weak"],
          [-1, 16],
          [-1, 16, "elite"],
        ].map(
          ([level, value, adjustment]) =>
            make("npc", level, { attributes: { ac: { value }, adjustment } }).armorClass.value,
        ),
      );
    expect(await armor()).toEqual([17, 18, 16, 16, 17]);
    await configure(page, { adjustedCreatures: "baseLevel", negativeLevel: "literal" });
    expect(await armor()).toEqual([17, 19, 15, 17, 19]);
    await configure(page, { adjustedCreatures: "adjustedLevel", negativeLevel: "clamp" });
  });

  test("reaches Strikes, statistics and DCs that rule elements make", async () => {
    const found = await page.evaluate(() => {
      const npc = make("npc", 6, {}, [
        ruled("action", [
          {
            key: "Strike",
            label: "Tail",
            attackModifier: 15,
            damage: { base: { dice: 1, die: "d6", damageType: "slashing" } },
          },
          { key: "SpecialStatistic", slug: "mastery", baseModifier: { check: 16, dc: 24 } },
          { key: "ActiveEffectLike", mode: "override", path: "system.attributes.classDC.value", value: 25 },
          { key: "FlatModifier", selector: "deception", value: 26 },
          { key: "FlatModifier", selector: "diplomacy", value: 2 },
        ]),
      ]);
      const lens = ruled(
        "equipment",
        [
          { key: "SpecialStatistic", slug: "lens", type: "attack-roll" },
          { key: "FlatModifier", selector: "lens", value: 21 },
        ],
        { level: { value: 8 }, usage: { value: "worn" }, equipped: { carryType: "worn" } },
      );
      const mastery = npc.getStatistic("mastery");
      return [
        npc.system.actions[0].totalModifier,
        mastery.check.mod,
        mastery.dc.value,
        npc.system.attributes.classDC.value,
        npc.skills.deception.mod,
        npc.skills.diplomacy.mod,
        make("character", 12, {}, [lens]).getStatistic("lens").mod,
      ];
    });
    expect(found).toEqual([9, 10, 18, 19, 20, 2, 13]);
  });

  test("gives characters no level back through Untrained Improvisation or a battle form", async () => {
    const found = await page.evaluate(() => {
      const value = "@actor.level + clamp(-2,floor((@actor.level - 7) / 2),0)";
      const feat = ruled("feat", [{ key: "FlatModifier", selector: "skill-check", type: "proficiency", value }]);
      const skillsAt = (level) => make("character", level, { skills: { arcana: { rank: 1 } } }, [feat]).skills;
      const overrides = { armorClass: { modifier: "18 + @actor.level" }, skills: { athletics: { modifier: 20 } } };
      const formed = (system) => {
        const hero = make("character", 12, {}, [ruled("effect", [{ key: "BattleForm", overrides }], system)]);
        return [hero.armorClass.value, hero.skills.athletics.mod];
      };
      const master = { abilities: { str: { mod: 5 }, int: { mod: 1 } }, skills: { athletics: { rank: 3 } } };
      const { skills } = make("character", 12, master);
      return {
        plain: [skills.athletics.mod, skills.arcana.mod],
        improvised: [3, 5, 7, 20].map((level) => skillsAt(level).stealth.mod),
        trained: skillsAt(20).arcana.mod,
        spell: formed({ slug: "spell-effect-form", level: { value: 5 } }),
        rankless: formed({}),
      };
    });
    expect(found).toEqual({
      plain: [11, -1],
      improvised: [-2, -1, 0, 0],
      trained: 2,
      spell: [18, 11],
      rankless: [18, 8],
    });
  });

  test("leaves a familiar to the system, and potency whole", async () => {
    await page.evaluate(() => api.configure({ abp: { state: "on" } }));
    const found = await page.evaluate(() => {
      const master = actor("Torvald");
      const familiar = make("familiar", 0, { master: { id: master.id } });
      const damage = { dice: 1, die: "d8", damageType: "slashing" };
      const sword = { name: "Sword", type: "weapon", system: { category: "martial", damage } };
      const system = { abilities: { str: { mod: 4 } }, proficiencies: { attacks: { martial: { rank: 3 } } } };
      const strike = make("character", 12, system, [sword]).system.actions.find(({ label }) => label === "Sword");
      return {
        gap: [master.armorClass.value - familiar.armorClass.value, master.saves.will.mod - familiar.saves.will.mod],
        ours: familiar.perception.modifiers.filter(({ slug }) => slug === "levelless").length,
        strike: [strike.totalModifier, strike.item.system.damage.dice],
      };
    });
    await page.evaluate(() => api.configure({ abp: { state: "off" } }));
    expect(found).toEqual({ gap: [0, 0], ours: 0, strike: [12, 3] });
  });

  test("treats wounds at the simple DCs, and rolls an affliction at its own level", async () => {
    const lastDc = () =>
      page.evaluate(
        () => game.messages.contents.findLast(({ flags }) => flags.pf2e?.context?.dc)?.flags.pf2e.context.dc.value,
      );
    async function open() {
      await page.evaluate(() => game.pf2e.actions.treatWounds({ actors: [actor("Torvald")] }));
      await page.getByRole("option", { name: "Master DC 25, +30 Healing" }).waitFor({ state: "attached" });
    }
    async function treat(tier, modifier) {
      await open();
      await page.selectOption("[name=dc-type]", tier);
      await page.fill("[id^=modifier-]", modifier);
      await page.click("[data-button=yes]");
      await page.locator("[name=dc-type]").waitFor({ state: "detached" });
    }
    await treat("3", "");
    await expect.poll(lastDc).toBe(25);
    await treat("2", "10");
    await expect.poll(lastDc).toBe(30);

    const byMacro = () =>
      page.evaluate(() =>
        actor("Torvald").skills.medicine.roll({ dc: { value: 30 }, extraRollOptions: ["action:battle-medicine"] }),
      );
    await open();
    await page.fill("[id^=modifier-]", "10");
    await page.evaluate(() => Promise.all(Object.values(ui.windows).map((app) => app.close())).then(Boolean));
    await byMacro();
    expect(await lastDc(), "after a dialog that was cancelled").toBe(25);

    await page.evaluate(async () => {
      const system = { level: { value: 8 }, save: { type: "fortitude", value: 26 } };
      await make("character", 3, {}, [{ _id: "wyvernPoison0000", name: "Poison", type: "affliction", system }])
        .items.getName("Poison")
        .rollRecovery();
    });
    expect(await lastDc()).toBe(18);

    await configure(page, { treatWounds: "standard" });
    await byMacro();
    expect(await lastDc()).toBe(30);
    await configure(page, { treatWounds: "noLevel" });
  });

  test("converts a chat card once, shows the printed DC to the GM alone, and leaves typed DCs as typed", async () => {
    await page.evaluate(async () => {
      const npc = actor("Mire Warden");
      const value = "<p>@Check[will|dc:28] save; counteract DC 27.</p>";
      const [item] = await npc.createEmbeddedDocuments("Item", [
        { name: "Hex", type: "action", system: { description: { value } } },
      ]);
      await item.toMessage();
      await ChatMessage.create({
        speaker: ChatMessage.getSpeaker({ actor: npc }),
        content: "@Check[reflex|dc:21] or DC 22",
      });
    });
    await settle(page, player);
    const [card, typed] = [-2, -1].map((nth) => page.locator(".chat-log .chat-message").nth(nth));
    await typed.locator('[data-pf2-dc="21"]').waitFor();
    expect(await typed.innerText()).not.toContain("without level");
    expect(await card.innerText()).toMatch(/DC 19 Will\s*save; counteract DC 27 \(18 without level\)\./);
    expect(await card.getByRole("img", { name: "Printed 28, less level 9: 19." }).count()).toBe(1);

    const seen = player.locator(".chat-log .chat-message", { hasText: "counteract" });
    await seen.locator('[data-pf2-dc="19"]').waitFor({ state: "attached" });
    expect(await seen.innerText()).not.toMatch(/DC (19|28)/);
    expect(await seen.innerHTML()).not.toContain("Printed");
  });

  test("converts a link written as HTML, and nothing in text that has been enriched before", async () => {
    const found = await page.evaluate(async () => {
      const value =
        '<span data-pf2-action="escape" data-pf2-dc="41">Escape</span> [[/act escape dc=40]] @Check[will|dc:39]';
      const [item] = make("npc", 10, {}, [ruled("action", [], { description: { value } })]).items;
      const enriched = await game.pf2e.TextEditor.enrichHTML(value, { rollData: item.getRollData() });
      return [await dcs(item), await dcs(item, enriched)];
    });
    expect(found).toEqual([
      [31, 30, 29],
      [31, 30, 29],
    ]);
  });

  test("converts a roll note by the level of the ability or rune that wrote it", async () => {
    const found = await page.evaluate(async () => {
      const frost = "@Check[fortitude|dc:24|name:Frost Rune]";
      foundry.utils.setProperty(game.i18n.translations, "PF2E.WeaponPropertyRune.frost.Note.criticalSuccess", frost);
      const sword = {
        name: "Sword",
        type: "weapon",
        system: { level: { value: 12 }, runes: { potency: 2, property: ["frost"] } },
      };
      const note = ruled("action", [{ key: "Note", selector: "all", text: "@Check[will|dc:30]" }]);
      const npc = make("npc", 11, {}, [sword, note]);
      const rollData = { ...game.messages.contents[0].getRollData(), actor: npc, item: npc.items.getName("Sword") };
      return dcs({ getRollData: () => rollData }, `${frost} @Check[will|dc:30]`);
    });
    expect(found).toEqual([16, 19]);
  });

  test("reduces an unlinked token by its own level, on every client", async () => {
    await page.evaluate(async () => {
      const tokens = [{ name: "Big", actorId: actor("Toll Bandit").id, actorLink: false }];
      const scene = await Scene.create({ name: "Elsewhere", tokens });
      await scene.tokens.contents[0].actor.update({ "system.details.level.value": 5 });
    });
    const armor = () =>
      [game.scenes.getName("Elsewhere").tokens.contents[0].actor, actor("Toll Bandit")].map(
        (one) => one.armorClass.value,
      );
    await expect.poll(() => player.evaluate(armor).catch(() => [])).toEqual([13, 16]);
    await configure(page, { state: "off" });
    await expect.poll(() => player.evaluate(armor)).toEqual([18, 18]);
    await configure(page, { state: "on" });
    await expect.poll(() => player.evaluate(armor)).toEqual([13, 16]);
  });

  test("leaves PF2e Flatten's creatures to it, and reports them with effects that add level", async () => {
    const found = await page.evaluate(async () => {
      const all = [
        { slug: "flattened-level-proficiency", label: "Flattened Level Proficiency", modifier: -9, type: "untyped" },
      ];
      const flatten = (name, as) =>
        Actor.create(
          foundry.utils.mergeObject(actor(name).toObject(), { name: as, system: { customModifiers: { all } } }),
        );
      const npc = await flatten("Mire Warden", "Flat Warden");
      await flatten("Torvald", "Flat Torvald");
      await actor("Mira").createEmbeddedDocuments("Item", [
        {
          ...ruled("effect", [{ key: "FlatModifier", selector: "perception", value: "@actor.level" }]),
          name: "Insight",
        },
        ruled("effect", [{ key: "FlatModifier", selector: "ac", value: "ternary(gte(@actor.level,5),2,1)" }]),
        ruled("action", [], { description: { value: "@Check[will|dc:resolve(max(37,@actor.classDC.value))]" } }),
      ]);
      const findings = (await api.checkUp()).map(({ severity, message }) => `${severity}: ${message}`);
      return { numbers: [npc.armorClass.value, (await dcs(npc.items.getName("Sucking Mud")))[0]], findings };
    });
    expect(found.numbers).toEqual([19, 19]);
    expect(found.findings.filter((line) => /Flatten|adds the level|DC formula/.test(line)).sort()).toEqual([
      expect.stringMatching(/^error: .*twice.*Flat Torvald/),
      expect.stringMatching(/^info: Left to PF2e Flatten.*Flat Warden/),
      expect.stringMatching(/^warning: Insight adds the level of Mira/),
      expect.stringMatching(/^warning: action, of Mira, has a DC formula/),
    ]);
  });
});

describeBrowser("the system's own switch", () => {
  test("is adopted as found, suspends ours when turned off, and is put back", async () => {
    const page = await addHelpers(await openTable({ system: "pf2e" }));
    const set = (key, value) =>
      page.evaluate(([key, value]) => game.settings.set("pf2e", key, value).then(Boolean), [key, value]);
    const state = () =>
      page.evaluate(() => ({ ...game.pf2e.settings.variants.pwol, ac: actor("Mire Warden").armorClass.value }));

    await configure(page, { state: "on", untrained: 0 });
    expect(await state()).toEqual({ enabled: true, modifiers: [0, 2, 4, 6, 8], ac: 19 });
    await configure(page, { state: "off" });
    expect(await state()).toEqual({ enabled: false, modifiers: [-2, 2, 4, 6, 8], ac: 28 });

    await set("proficiencyUntrainedModifier", -1);
    await set("proficiencyVariant", true);
    await configure(page, { state: "on" });
    expect(await page.evaluate(() => api.config.noLevel.untrained)).toBe(-1);
    await set("proficiencyVariant", false);
    await expect.poll(state).toEqual({ enabled: false, modifiers: [-1, 2, 4, 6, 8], ac: 28 });
  });
});
