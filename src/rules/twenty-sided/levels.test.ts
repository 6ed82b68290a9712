import { describe, expect, it } from "vitest";
import { classesWith, Hero, settings } from "../../../tests/twenty-sided/career";
import { standingOf } from "./awards";

const starter = (level, config?, facts?) =>
  new Hero({ level, startingLevel: level, mainClass: "Warrior", hitDie: 10, ...facts }, config);

describe("starting", () => {
  it.each([1, 19])("rolls gold once at Level %i", (level) => {
    const hero = starter(level);
    expect(hero.asked("gold").dice).toEqual(["5d4 * 10"]);
    expect(hero.dice("gold", 140).toLevel(20).state.gold).toBe(140);
    expect(hero.owed).not.toContain("gold");
  });

  it("rolls no gold for a start at Level 0, or with the setting off", () => {
    expect(starter(0).owed).toEqual([]);
    expect(starter(0).toLevel(1).owed).toEqual(["level1.pick1"]);
    expect(starter(1, { bonusGold: false }).owed).toEqual(["level1.pick1"]);
  });

  it("gives five picks at Level 5, with Draw from Fate only for Levels gained in play", () => {
    const hero = starter(5);
    expect(hero.owed).toEqual(["gold", ...[1, 2, 3, 4, 5].map((level) => `level${level}.pick1`)]);
    expect(hero.offered("level5.pick1")).toEqual(["heroic", "gem", "feat"]);
    expect(() => hero.pick("level5.pick1", "fate")).toThrow("fateAtStart");
    expect(hero.toLevel(6).offered("level6.pick1")).toEqual(["heroic", "gem", "feat", "fate"]);
  });

  it.each([-1, 21, 2.5])("refuses starting Level %d", (startingLevel) => {
    expect(() => settings({ startingLevel })).toThrow();
  });

  it("keeps the starting Level of a character who has begun", () => {
    expect(standingOf(starter(3).ledger, [], {}, 7).level).toBe(7);
    expect(standingOf(starter(3).pick("level1.pick1", "heroic").ledger, [], {}, 7).level).toBe(3);
  });

  it("uses the Skill Bonus of the Level that a pick belongs to", () => {
    const hero = starter(5, { skillBonus: Array.from({ length: 21 }, (_, level) => level) });
    hero.pick("level2.pick1", "gem").pick("level5.pick1", "gem");
    expect([2, 5].map((level) => hero.asked(`level${level}.gem.grade`).dice)).toEqual([["1d20 + 2"], ["1d20 + 5"]]);
  });

  it("asks for a Class and its Hit Die when neither is entered", () => {
    const hero = new Hero({ level: 2 });
    expect(hero.offered("level1.class")).toHaveLength(18);
    hero
      .pick("level1.class", "Bard")
      .pick("hitDie.bard", "8")
      .pick("level1.pick1", "heroic")
      .pick("level2.pick1", "heroic");
    expect(hero.state).toMatchObject({ mainClass: "Bard", hitDie: 8, maxHp: 16 });
    expect(hero.owed).toEqual([]);
  });

  it("takes a Class at each Level when the GM allows it", () => {
    const classes = classesWith({ Bard: { hitDie: 6 }, Warrior: { hitDie: 12 } });
    const hero = new Hero({ level: 2 }, { classPerLevel: true, classes });
    hero
      .pick("level1.class", "Bard")
      .pick("level2.class", "Warrior")
      .pick("level1.pick1", "heroic")
      .pick("level2.pick1", "heroic");
    expect(hero.state).toMatchObject({ mainClass: "Bard", maxHp: 18 });
  });
});

describe("milestones", () => {
  const veteran = (facts?, config?) => starter(3, config, { playedLevels: 3, baseHp: 20, ...facts }).toLevel(4);

  it("adds the whole Hit Die for Heroic HP", () => {
    const hero = veteran().pick("level4.pick1", "heroic");
    expect([hero.state.maxHp, hero.owed]).toEqual([30, []]);
  });

  it("rolls the Hit Die with any other option", () => {
    const hero = veteran().pick("level4.pick1", "feat").pick("level4.feat", "Tough");
    expect(hero.asked("level4.hp").dice).toEqual(["1d10"]);
    expect(hero.dice("level4.hp", 4).state).toMatchObject({ maxHp: 24, feats: [{ name: "Tough" }] });
  });

  it("keeps the modifier and the Hit Die that a Level was gained with", () => {
    const hero = veteran({ hpModifier: 2 }).pick("level4.pick1", "heroic");
    hero.facts = { ...hero.facts, hpModifier: 0, hitDie: 6 };
    expect(hero.state.maxHp).toBe(32);
  });

  it("rolls anew, once, for a Level that is picked again with another Hit Die", () => {
    const hero = veteran({ hitDie: 20 }).pick("level4.pick1", "fate").dice("level4.hp", 17);
    const again = (hitDie) => {
      hero.undo().facts = { ...hero.facts, hitDie };
      return hero.pick("level4.pick1", "fate");
    };
    hero.facts = { ...hero.facts, hitDie: 6 };
    expect(hero.state.maxHp, "while the pick stands").toBe(37);
    expect(again(6).asked("level4.d6.hp").dice).toEqual(["1d6"]);
    expect(hero.dice("level4.d6.hp", 2).state.maxHp).toBe(22);
    expect([20, 6].map((die) => again(die).state.maxHp)).toEqual([37, 22]);
  });

  it("gives different options when a Milestone has several", () => {
    const hero = veteran({}, { optionsPerMilestone: 2 }).pick("level4.pick1", "feat");
    expect(hero.owed).toEqual(["level4.feat", "level4.pick2"]);
    expect(() => hero.pick("level4.pick2", "feat")).toThrow("picked");
  });

  it("records a note for Draw from Fate, or what the linked table gave", () => {
    expect(veteran().pick("level4.pick1", "fate").pick("level4.fate", "A debt").state.levels[3].fate).toBe("A debt");
    const rows = [
      { from: 1, to: 3, name: "Storm" },
      { from: 4, to: 6, name: "Crown" },
    ];
    const hero = veteran({ fate: { formula: "1d6", rows } })
      .pick("level4.pick1", "fate")
      .dice("level4.fate.draw", 5);
    expect(hero.offered("level4.fate")).toEqual(["Crown"]);
  });

  it("leaves hit points to a system that keeps the Level", () => {
    const systemClasses = [{ id: "fighter", name: "Fighter", levels: 4, die: 10 }];
    const hero = veteran({ systemLevels: true, systemClasses }).pick("level4.pick1", "heroic");
    expect(hero.state.grants).toMatchObject([{ kind: "heroic", classId: "fighter", classLevel: 4 }]);
    expect(hero.undo().pick("level4.pick1", "feat").owed).toEqual(["level4.feat"]);
  });

  it("asks which of a system's classes gained the Level", () => {
    const systemClasses = [
      { id: "fighter", name: "Fighter", levels: 3, die: 10 },
      { id: "wizard", name: "Wizard", levels: 1, die: 6 },
    ];
    const hero = veteran({ systemLevels: true, systemClasses }).pick("level4.pick1", "heroic");
    expect(hero.pick("level4.systemClass", "wizard 1").state.grants).toMatchObject([
      { classId: "wizard", classLevel: 1 },
    ]);
  });

  it("brings back a lost Level's choices and dice", () => {
    const hero = veteran().pick("level4.pick1", "feat").pick("level4.feat", "Tough").dice("level4.hp", 4);
    expect(hero.toLevel(3).replay()).toMatchObject({ state: { maxHp: 20, feats: [] }, problems: [] });
    expect([hero.toLevel(4).state.maxHp, hero.owed]).toEqual([24, []]);
  });
});

describe("making a gem", () => {
  const crystal = (facts) =>
    starter(0, {}, { skillBonus: 3, ...facts })
      .toLevel(1)
      .pick("level1.pick1", "gem");

  it("gives a Mage Heaven's Eye at Grade 4 for a 17 and a 12", () => {
    const hero = crystal({ intuition: 2, tags: ["Mage"] });
    expect(hero.asked("level1.gem.grade").dice).toEqual(["1d20 + 3"]);
    hero.dice("level1.gem.grade", 17 + 3).dice("level1.gem.table", 12);
    hero.pick("level1.gem.keep", hero.offered("level1.gem.keep")[0]);
    expect(hero.state.gems).toEqual([{ name: "Gem of Heaven's Eye", grade: 4 }]);
  });

  it("offers every pair of two Grades and three Gems at Intuition 5", () => {
    const hero = crystal({ intuition: 5, tags: ["Fighter"] });
    expect(hero.asked("level1.gem.grade").dice).toHaveLength(2);
    expect(hero.dice("level1.gem.grade", 2 + 3, 20 + 3).asked("level1.gem.table").dice).toHaveLength(3);
    const names = ["Primordial Warding", "Savage Might", "Heaven's Tears"];
    expect(hero.dice("level1.gem.table", 4, 16, 20).offered("level1.gem.keep")).toEqual(
      [5, 0].flatMap((grade) => names.map((name) => `${grade} Gem of ${name}`)),
    );
  });

  it("offers only owned tags, and holds to the table once it is rolled on", () => {
    const hero = crystal({ tags: ["Priest", "Martial", "Fighter"] }).dice("level1.gem.grade", 9);
    expect(hero.offered("level1.gem.tag")).toEqual(["fighter", "priest"]);
    hero.pick("level1.gem.tag", "fighter").dice("level1.gem.table", 14).undo();
    expect(hero.offered("level1.gem.keep")).toEqual(["1 Gem of Savage Might"]);
  });

  it("waits without a tag, keeping its Grade, until the GM picks a table", () => {
    const hero = crystal({}).dice("level1.gem.grade", 16);
    expect([hero.offered("level1.gem.tag"), hero.owed]).toEqual([[], ["level1.hp"]]);
    hero.facts = { ...hero.facts, gm: true };
    hero.pick("level1.gem.tag", "expert");
    hero.facts = { ...hero.facts, gm: false };
    expect(hero.dice("level1.gem.table", 20).offered("level1.gem.keep")).toEqual(["3 Gem of Trickster's Wit"]);
  });

  it("reads its faces on a table that the character has, if the tag was lost before a Gem was kept", () => {
    const hero = crystal({ tags: ["Fighter"] })
      .dice("level1.gem.grade", 20)
      .dice("level1.gem.table", 20);
    hero.facts = { ...hero.facts, tags: ["Mage"] };
    expect(hero.offered("level1.gem.keep")).toEqual(["4 Gem of Aetheric Currents"]);
    hero.pick("level1.gem.keep", "4 Gem of Aetheric Currents").facts = { ...hero.facts, tags: ["Fighter"] };
    expect(hero.replay()).toMatchObject({ state: { gems: [{ name: "Gem of Aetheric Currents" }] }, problems: [] });
  });

  it("stands when the tables, tags and Skill Bonus change", () => {
    const hero = crystal({ tags: ["Mage"] })
      .dice("level1.gem.grade", 20)
      .dice("level1.gem.table", 12);
    hero.pick("level1.gem.keep", "4 Gem of Heaven's Eye");
    hero.config = settings({ gemTables: { mage: [{ from: 1, to: 20, name: "Pebble" }] } });
    hero.facts = { ...hero.facts, tags: [], skillBonus: 0 };
    expect(hero.replay()).toMatchObject({ state: { gems: [{ name: "Gem of Heaven's Eye", grade: 4 }] }, problems: [] });
  });

  it("says when the Skill Bonus is unset", () => {
    expect(crystal({ skillBonus: undefined }).asked("level1.gem.grade").label.key).toMatch(/gradeUnset/);
  });

  it.each([
    [[1, 9], [11, 20], /gap.*10/],
    [[1, 10], [10, 20], /overlap.*10/],
  ])("refuses a table with rows %j and %j", (first, second, fault) => {
    const mage = [first, second].map(([from, to]) => ({ from, to, name: "Gem" }));
    expect(() => settings({ gemTables: { mage } })).toThrow(fault);
  });
});
