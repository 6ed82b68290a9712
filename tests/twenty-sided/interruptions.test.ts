import { expect, it } from "vitest";
import { delayWrites, disconnectAfter } from "../scenarios/network";
import { describeBrowser, joinTable, reloadTable, settle } from "../support";
import {
  call,
  chat,
  choose,
  createItem,
  configure,
  itemNames,
  owed,
  partyState,
  play,
  setLevel,
  setUp,
  stateOf,
  tableWith,
} from "./support";

describeBrowser.each(["plain", "dnd5e"])("20-Sided Adventure under strain on %s", (system) => {
  it("keeps what two GMs do at once, and counts the same award once", async () => {
    const { page, hero } = await tableWith(system, 1);
    const other = await joinTable(page, { user: "gm2" });
    await call(other, "party.addExperience", 1);
    await settle(page, other);
    await Promise.all([delayWrites(page, "Setting", 700), delayWrites(other, "Setting", 1200)]);
    const standing = async () => {
      await settle(page, other);
      const { level, levelsOwed } = await stateOf(other, hero);
      const cards = (await chat(other)).filter((card) => card.includes("Narrative Milestone")).length;
      return { level: level + levelsOwed, cards, pending: (await partyState(other)).pending };
    };

    await Promise.all([call(page, "party.milestone"), call(other, "party.milestone")]);
    expect(await standing()).toEqual({ level: 2, cards: 1, pending: 1 });
    await Promise.all([call(page, "party.milestone"), call(other, "party.addExperience", 2)]);
    await expect.poll(standing, { timeout: 10_000 }).toEqual({ level: 3, cards: 2, pending: 3 });
  });

  it.each([0, 1, 2, 3])(
    "gives a linked Feat once or not at all when the connection drops after %i writes",
    async (writes) => {
      const { page, hero } = await tableWith(system, 1);
      await configure(page, { feats: [{ name: "Keen", uuid: await createItem(page, system, "Keen") }] });
      await setLevel(page, system, hero, 2);
      await choose(page, hero, "level2.pick1", "feat");
      await disconnectAfter(page, writes);
      choose(page, hero, "level2.feat", "Keen").catch(() => "The tab is reloaded.");
      await page.waitForFunction(() => globalThis.disconnected);
      await reloadTable(page);

      await call(page, "open", "levelUp", `@${hero}`);
      await expect.poll(() => itemNames(page, hero)).toEqual(writes ? ["Keen"] : []);
      expect((await owed(page, hero)).includes("level2.feat")).toBe(writes === 0);
      await play(page, hero);
      expect(await itemNames(page, hero)).toEqual(["Keen"]);
    },
  );

  it.each([
    ["00", ["Keen"]],
    ["zz", []],
  ])("gives one pick's gain when two people answer it at once (the Feat's ids start %s)", async (start, items) => {
    const { page, hero } = await tableWith(system, 1);
    await configure(page, { feats: [{ name: "Keen", uuid: await createItem(page, system, "Keen") }] });
    await setLevel(page, system, hero, 2);
    const other = await joinTable(page, { user: "gm2" });
    // Ids settle which of two simultaneous saves stands.
    await other.evaluate((start) => {
      const { randomID } = foundry.utils;
      foundry.utils.randomID = () => start + randomID(14);
    }, start);
    await Promise.all([delayWrites(other, "Actor", 500), delayWrites(page, "Actor", 900)]);
    await Promise.all([delayWrites(other, "Item", 700), delayWrites(page, "Item", 700)]);
    const feat = [
      { id: "twentySided.level2.pick1", value: "feat" },
      { id: "twentySided.level2.feat", value: "Keen" },
    ];
    await Promise.all([call(other, "save", `@${hero}`, feat), choose(page, hero, "level2.pick1", "heroic")]);
    await settle(page);
    expect(await itemNames(page, hero)).toEqual(items);
  });

  it("refuses played Levels that would swallow a pick, and malformed arguments, by name", async () => {
    const { page, hero } = await tableWith(system, 1);
    await expect(setUp(page, hero, { playedLevels: 5 })).rejects.toThrow("above the character's Level (1)");
    await setLevel(page, system, hero, 2);
    await choose(page, hero, "level2.pick1", "gem");
    await expect(setUp(page, hero, { playedLevels: 2 })).rejects.toThrow("Level 2 already has a pick");
    await expect(call(page, "party.award", `@${hero}`, "gem", { grad: 4 })).rejects.toThrow("options.grad");
    await expect(call(page, "party.undo", "milestones")).rejects.toThrow('kind: must be one of "milestone"');
    await expect(call(page, "party.addExperience", "3")).rejects.toThrow('amount: must be a number, not "3"');
    const roll = [{ id: "twentySided.level2.gem.grade", value: "roll" }];
    expect((await call(page, "preview", `@${hero}`, roll)).problems).toEqual([]);
  });

  it("does not count an award that a player has written into their own flags, and tells the GM", async () => {
    const { page, hero } = await tableWith(system, 1);
    await call(page, "party.award", `@${hero}`, "feat");
    await play(page, hero);
    await page.evaluate(async (name) => {
      const actor = game.actors.getName(name);
      const earned = Object.values(actor.getFlag("variant-progression", "progress").ledger).find(
        ({ kind }) => kind === "answer",
      );
      const copy = (id) => JSON.parse(JSON.stringify(earned).replaceAll(earned.inputs.award.id, id));
      const ledger = { local: copy(`${earned.inputs.award.id}0`), foreign: copy("elsewhere-feat1") };
      await actor.setFlag("variant-progression", "progress", { ledger });
    }, hero);
    expect((await stateOf(page, hero)).feats).toHaveLength(2);
    const findings = (await call(page, "checkUp")).map(({ message }) => message).join();
    expect(findings).toContain("the party's record does not hold (Feat)");
    expect(findings).toContain("this party did not give them");
  });
});
