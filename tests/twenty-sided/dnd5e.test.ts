import { expect, it } from "vitest";
import { describeBrowser, reloadTable, screenshot, settle } from "../support";
import {
  call,
  CAST,
  chat,
  choose,
  itemNames,
  joinAsPlayer,
  systemLevelFalls,
  owed,
  partyState,
  play,
  setLevel,
  stateOf,
  tableWith,
} from "./support";

const hitPoints = (page, name) =>
  page.evaluate((name) => {
    const { value, max } = game.actors.getName(name).system.attributes.hp;
    return { value, max };
  }, name);

async function complete(page) {
  await page.getByRole("button", { name: "Complete" }).click();
  await page.locator(".advancement").waitFor({ state: "detached" });
}

describeBrowser("20-Sided Adventure's ready mapping for dnd5e", () => {
  it("prompts dnd5e's own level-up, and turns the Hit Die that it gave to its highest face", async () => {
    const { page, hero } = await tableWith("dnd5e", 1);
    const player = await joinAsPlayer(page);
    await call(page, "party.milestone");
    await player.getByRole("button", { name: "Level up Fighter" }).waitFor();
    await screenshot(player, "[id^=vp-adventurer].application", "level-up-prompt");
    expect(await owed(player, hero)).toEqual([]);
    await player.getByRole("button", { name: "Level up Fighter" }).click();
    await complete(player);
    // The average of a d10 is 6, and Constitution adds 2 at each level.
    expect(await hitPoints(player, hero)).toEqual({ value: 20, max: 20 });
    await player.locator('.vp-option[data-value="heroic"]').click();
    await player.locator("[data-action=confirm]").click();
    await expect.poll(() => hitPoints(player, hero)).toEqual({ value: 24, max: 24 });

    for (const delta of [-1, 1]) {
      await player.evaluate(
        async ([name, delta]) => {
          const actor = game.actors.getName(name);
          const [{ id }] = Object.values(actor.classes);
          await dnd5e.applications.advancement.AdvancementManager.forLevelChange(actor, id, delta).render({
            force: true,
          });
        },
        [hero, delta],
      );
      await (delta < 0 ? systemLevelFalls(player, hero, 1) : complete(player));
    }
    await expect.poll(() => hitPoints(player, hero)).toEqual({ value: 24, max: 24 });

    await settle(page, player);
    await call(page, "party.undo");
    expect((await chat(page)).at(-1)).toContain("goes back to Level 1");
    await systemLevelFalls(page, hero, 1);
    expect([await hitPoints(page, hero), await owed(page, hero)]).toEqual([{ value: 12, max: 12 }, []]);
  });

  it.each([13, 14])(
    "gives and takes back Heroic HP for a level that dnd5e rolled nothing for, on Foundry %i",
    async (foundry) => {
      const { page, hero } = await tableWith("dnd5e", 1, {}, {}, foundry);
      await page.evaluate(
        (name) => Object.values(game.actors.getName(name).classes)[0].update({ "system.levels": 2 }).then(Boolean),
        hero,
      );
      await page.locator("[id^=vp-levelUp].application").waitFor();
      await choose(page, hero, "level2.pick1", "heroic");
      expect(await hitPoints(page, hero)).toEqual({ value: 24, max: 24 });
      await call(page, "undo", `@${hero}`);
      expect(await hitPoints(page, hero)).toEqual({ value: 12, max: 12 });
    },
  );

  it("takes a linked Feat through its own advancement, and gives nothing while that is open", async () => {
    const feats = [{ name: "Ox-Shouldered", uuid: "Compendium.dnd5e.feats24.Item.OxShouldered0000" }];
    const { page, hero } = await tableWith("dnd5e", 1, {}, { feats });
    const strength = () => page.evaluate((name) => game.actors.getName(name).system.abilities.str.value, hero);
    await setLevel(page, "dnd5e", hero, 3);
    await choose(page, hero, "level2.pick1", "feat");
    await choose(page, hero, "level2.feat", "Ox-Shouldered");
    await expect(choose(page, hero, "level3.pick1", "heroic")).rejects.toThrow("advancement window");
    await complete(page);
    await expect
      .poll(async () => (await call(page, "checkUp")).some(({ message }) => message.includes("has earned")))
      .toBe(false);
    expect([await itemNames(page, hero), await strength()]).toEqual([["Ox-Shouldered"], 17]);
    await expect(call(page, "undo", `@${hero}`)).rejects.toThrow("Delete it on the character sheet first");
  });

  it("holds a linked Feat to its level prerequisite, at the Level of the pick", async () => {
    const feats = [{ name: "Old Campaigner", uuid: "Compendium.dnd5e.feats24.Item.OldCampaigner000" }];
    const { page, hero } = await tableWith("dnd5e", 2, {}, { feats });
    await setLevel(page, "dnd5e", hero, 4);
    for (const level of [3, 4]) await choose(page, hero, `level${level}.pick1`, "feat");
    await expect(choose(page, hero, "level3.feat", "Old Campaigner")).rejects.toThrow("needs level 4");
    await choose(page, hero, "level4.feat", "Old Campaigner");
    expect(await itemNames(page, hero)).toEqual(["Old Campaigner"]);
  });

  it("banks a rest that a player took with no GM online and no chat message, once", async () => {
    const { page, hero } = await tableWith("dnd5e", 1);
    await call(page, "party.addExperience", 3);
    await reloadTable(page, { user: "player" });
    await page.evaluate(
      (name) => game.actors.getName(name).longRest({ dialog: false, chat: false }).then(Boolean),
      hero,
    );
    await page.waitForFunction((name) => game.actors.getName(name).getFlag("variant-progression", "rested"), hero);
    await settle(page);
    await reloadTable(page, { user: "gm" });
    await expect.poll(() => partyState(page)).toEqual({ total: 3, highest: 3, pending: 0 });

    await call(page, "party.undo");
    await reloadTable(page);
    await call(page, "party.addExperience", 1);
    expect(await partyState(page)).toEqual({ total: 0, highest: 0, pending: 4 });
  });

  it("refuses to undo a payout whose Gem has left the sheet, and changes nothing", async () => {
    const { page, hero } = await tableWith("dnd5e", 1, { tags: ["Mage"] });
    await call(page, "party.addExperience", 50);
    await call(page, "party.longRest");
    await play(page, hero);
    await page.evaluate(
      (name) =>
        game.actors
          .getName(name)
          .items.find(({ type }) => type === "loot")
          .delete()
          .then(Boolean),
      hero,
    );
    await expect(call(page, "party.undo")).rejects.toThrow(/Gem of .* is no longer on this character/);
    expect([await partyState(page), (await stateOf(page, hero)).gems]).toMatchObject([{ pending: 0 }, [{ grade: 5 }]]);
  });

  it("banks once for a party's long rest, whoever rests, and not for a short one", async () => {
    const { page, hero } = await tableWith("dnd5e", 1, {}, { overflow: "carry" });
    for (const name of CAST.dnd5e) await call(page, "party.add", `@${name}`);
    const player = await joinAsPlayer(page);
    const rest = (tab, kind) =>
      tab.evaluate(([name, kind]) => game.actors.getName(name)[kind]({ dialog: false }).then(Boolean), [hero, kind]);

    await call(page, "party.addExperience", 3);
    await rest(player, "shortRest");
    await settle(player, page);
    expect(await partyState(page)).toMatchObject({ pending: 3 });
    await rest(player, "longRest");
    await expect.poll(() => partyState(page)).toEqual({ total: 3, highest: 3, pending: 0 });

    await call(page, "party.addExperience", 60);
    await page.evaluate(() => game.actors.party.longRest({ dialog: false, autoRest: true }));
    await expect.poll(() => partyState(page)).toEqual({ total: 38, highest: 0, pending: 0 });
    await expect.poll(async () => (await chat(page)).filter((card) => card.includes("payout")).length).toBe(1);
  });

  it("uses the proficiency bonus as the Skill Bonus only when asked", async () => {
    const { page, hero } = await tableWith("dnd5e", 5);
    expect(await stateOf(page, hero)).toMatchObject({ skillBonus: 0, skillBonusUnset: true });
    await call(page, "open", "gameData");
    await page.getByRole("button", { name: "Skill Bonus" }).click();
    await page.getByRole("button", { name: "Use dnd5e's proficiency bonus" }).click();
    await expect.poll(() => stateOf(page, hero)).toMatchObject({ skillBonus: 3, skillBonusUnset: false });
  });
});
