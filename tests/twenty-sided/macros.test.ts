import { expect, it } from "vitest";
import { describeBrowser, openTable } from "../support";
import { classesWith } from "./career";
import {
  call,
  choose,
  configure,
  systemLevelFalls,
  offered,
  owed,
  partyState,
  play,
  roll,
  setLevel,
  setUp,
  stateOf,
  tableWith,
} from "./support";

async function rest(page, ...amounts) {
  for (const amount of amounts) {
    await call(page, "party.addExperience", amount);
    await call(page, "party.longRest");
  }
}

describeBrowser("a macro in an empty world", () => {
  it("plays a Milestone, a payout and a Multiclass Option from the offered options alone", async () => {
    const page = await openTable({ system: "plain", world: "empty" });
    await configure(page, { state: "on", skillBonus: Array(21).fill(2) });
    for (const name of ["Ash", "Absent"]) {
      await page.evaluate((name) => Actor.create({ name, type: "character" }).then(Boolean), name);
      await call(page, "party.add", `@${name}`);
    }
    await call(page, "party.milestone");
    await play(page, "Ash", "Warrior", 1);
    expect(await offered(page, "Ash", "hitDie.warrior")).toEqual(["4", "6", "8", "10", "12", "20"]);
    await play(page, "Ash", "10");
    expect(await stateOf(page, "Ash")).toMatchObject({ level: 1, maxHp: 10 });
    expect(await owed(page, "Absent")).toEqual(["level1.class", "level1.pick1"]);

    await rest(page, 6, 4, 9, 0);
    expect(await partyState(page)).toEqual({ total: 19, highest: 9, pending: 0 });
    await rest(page, 7);
    expect(await partyState(page)).toEqual({ total: 0, highest: 0, pending: 0 });
    for (const name of ["Ash", "Absent"]) {
      await play(page, name);
      expect((await stateOf(page, name)).gems).toMatchObject([{ grade: 4 }]);
    }
    await call(page, "party.undo");
    expect([await partyState(page), (await stateOf(page, "Ash")).gems]).toEqual([
      { total: 19, highest: 9, pending: 7 },
      [],
    ]);

    await call(page, "party.milestone");
    for (const taken of [1, 2]) {
      await call(page, "party.award", "@Ash", "option");
      await play(page, "Ash");
      expect((await stateOf(page, "Ash")).multiclasses).toMatchObject([{ level: taken }]);
    }
    const optional = await call(page, "pending", "@Ash");
    await call(
      page,
      "save",
      "@Ash",
      optional.map(({ id, options }) => ({ id, value: options[0].value })),
    );
    expect([optional.length, await call(page, "pending", "@Ash")]).toEqual([2, []]);
  });
});

describeBrowser.each(["plain", "dnd5e"])("the worked examples on %s", (system) => {
  it("grades rolled Gems at each boundary, and payouts by each Skill Bonus", async () => {
    const { page, hero } = await tableWith(system, 1, { tags: ["Fighter"], skillBonus: 3 });
    for (const total of [5, 6, 11, 16, 20, 23]) {
      await call(page, "party.award", `@${hero}`, "gem");
      for (const face of [total - 3, 14]) await roll(page, hero, (await owed(page, hero))[0], face);
      await play(page, hero);
    }
    expect((await stateOf(page, hero)).gems).toEqual(
      [0, 1, 2, 3, 4, 5].map((grade) => ({ name: "Gem of Savage Might", grade })),
    );

    const eights = [4, 7, 3, 6, 8];
    const ones = Array(25).fill(1);
    const payouts = [
      [eights, 0],
      [eights, 2],
      [eights, 3],
      [eights, 5],
      [ones, 0],
      [ones, 2],
      [[24, 0, 1], 0],
      [[50], 0],
    ];
    for (const [amounts, skillBonus] of payouts) {
      await setUp(page, hero, { skillBonus });
      await rest(page, ...amounts);
      await play(page, hero);
    }
    expect((await stateOf(page, hero)).gems.slice(6).map(({ grade }) => grade)).toEqual([2, 3, 4, 5, 0, 1, 5, 5]);
  });

  it("takes the Trait of Power back with its Option, but not with a Milestone", async () => {
    const { page, hero } = await tableWith(system, 1);
    await call(page, "party.milestone");
    if (system === "dnd5e") await setLevel(page, system, hero, 2);
    await call(page, "party.award", `@${hero}`, "option");
    await play(page, hero, "Slayer");
    await call(page, "party.undo", "milestone");
    if (system === "dnd5e") await systemLevelFalls(page, hero, 1);
    expect((await stateOf(page, hero)).lists).toMatchObject([{ owner: "Trait of Power" }]);
    await call(page, "party.undo");
    await setLevel(page, system, hero, 2);
    expect(await call(page, "progress", `@${hero}`)).toMatchObject({
      state: { twentySided: { lists: [] } },
      problems: [],
    });
  });

  it("multiclasses by reach, duplicates and Level, and respects a Prerequisite at a Level up", async () => {
    const features = (levels) => ({ features: Object.entries(levels).map(([name, level]) => ({ name, level })) });
    const oathsworn = features({ "Second Strike": 5, "Channel Faith": 1 });
    oathsworn.features.push(
      { name: "Stance", options: [{ name: "Low" }, { name: "High" }] },
      { name: "Art", options: [{ name: "Sweep", requires: ["Low"] }, { name: "Lunge" }] },
    );
    const classes = classesWith({
      Oathsworn: oathsworn,
      Slayer: features({ "second strike": 1, "Channel Faith": 1, Bane: 2, Rite: 3, Doom: 4 }),
      Bard: features({ Song: 1, Verse: 2 }),
    });
    const { page, hero } = await tableWith(system, 3, { mainClass: "Oathsworn" }, { classes });
    await play(page, hero);
    const nextOption = async () => {
      await call(page, "party.award", `@${hero}`, "option");
      return (await owed(page, hero))[0];
    };
    const playTo = async (level) => {
      await setLevel(page, system, hero, level);
      await setUp(page, hero, { playedLevels: level });
    };
    const takeOnly = async (option, className, feature) => {
      await choose(page, hero, option, className);
      expect(await offered(page, hero, option.replace(/class$/, "feature"))).toEqual([feature]);
      await play(page, hero);
    };
    for (const feature of ["Channel Faith", "Bane", "Rite"]) await takeOnly(await nextOption(), "Slayer", feature);
    const fourth = await nextOption();
    expect(await offered(page, hero, fourth)).toEqual([]);
    await playTo(9);
    expect(await offered(page, hero, fourth)).toEqual(["Slayer"]);
    await playTo(10);
    await takeOnly(fourth, "Bard", "Song");
    expect(await offered(page, hero, await nextOption())).toEqual(["Bard", "Slayer"]);

    const state = await stateOf(page, hero);
    expect(state.multiclasses).toMatchObject([
      { name: "Slayer", level: 3 },
      { name: "Bard", level: 1 },
    ]);
    expect(state.features.filter(({ only }) => only)).toMatchObject([
      { name: "Trait of Power", only: "bonuses" },
      { name: "Channel Faith", only: "actions" },
    ]);
    const change = (list, value) => choose(page, hero, `list.oathsworn.${list}.level10.change`, value);
    await expect(change("stance", "High")).rejects.toThrow("Low is a Prerequisite of Sweep");
    await change("art", "Lunge");
    await change("stance", "High");
  });
});
