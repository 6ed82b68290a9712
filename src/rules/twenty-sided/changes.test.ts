import { describe, expect, it } from "vitest";
import { classesWith, Hero } from "../../../tests/twenty-sided/career";
import { ledgerOf } from "../progression/ledger";
import { planChange } from "./change-plan";

const classes = classesWith({
  Warrior: {
    features: [
      { name: "Stance", options: [{ name: "A" }, { name: "A2" }] },
      { name: "Trick", options: [{ name: "B", requires: ["A"] }, { name: "B2" }, { name: "B3", requires: ["A2"] }] },
      { name: "Vow", fixed: true, options: [{ name: "Silence" }, { name: "Poverty" }] },
    ],
  },
});

const warrior = () =>
  new Hero({ level: 1, mainClass: "Warrior", hitDie: 10 }, { classes })
    .pick("list.warrior.stance", "A")
    .pick("list.warrior.trick", "B")
    .pick("list.warrior.vow", "Silence");
const held = (hero) => hero.state.lists.map(({ value }) => value);
const plan = (hero, choice, value) =>
  planChange(hero.config, hero.facts, hero.ledger, { choice: `twentySided.${choice}`, value });

describe("changing an option at a Level up", () => {
  it("frees a Prerequisite only once what needs it has changed", () => {
    const hero = warrior().toLevel(2);
    expect(() => hero.pick("list.warrior.stance.level2.change", "A2")).toThrow("prerequisite");
    expect(() => hero.pick("list.warrior.trick.level2.change", "B3")).toThrow("requires");
    hero.pick("list.warrior.trick.level2.change", "B2").pick("list.warrior.stance.level2.change", "A2");
    expect([held(hero), hero.replay().problems]).toEqual([["A2", "B2", "Silence"], []]);
    expect(held(hero.toLevel(1))).toEqual(["A", "B", "Silence"]);
  });

  it("offers one change for each list and Level, and none for a fixed option", () => {
    const hero = warrior();
    const changes = () =>
      hero
        .replay()
        .pending.filter((choice) => choice.optional)
        .map((choice) => choice.label.data.name);
    expect(changes()).toEqual([]);
    hero.toLevel(2).pick("list.warrior.trick.level2.change", "B2");
    expect(changes()).toEqual(["Stance"]);
    hero.toLevel(3);
    expect(changes()).toEqual(["Stance", "Trick"]);
  });
});

describe("changing a choice by agreement", () => {
  it("takes effect only when approved and applied", () => {
    const hero = warrior().record("request", {
      choice: "twentySided.list.warrior.vow",
      value: "Poverty",
      timing: "scene",
    });
    const [{ id }] = hero.state.changes;
    expect(held(hero.record("approve", id))[2]).toBe("Silence");
    expect(held(hero.record("apply", id))[2]).toBe("Poverty");
  });

  it("warns of a fixed option or a Prerequisite, and refuses an option whose own are unmet", () => {
    expect(plan(warrior(), "list.warrior.vow", "Poverty").warnings).toMatchObject([
      { key: "twentySided.change.fixed" },
    ]);
    expect(plan(warrior(), "list.warrior.stance", "A2").warnings).toMatchObject([{ data: { needed: ["B"] } }]);
    expect(() => plan(warrior(), "list.warrior.trick", "B3")).toThrow("requires");
  });

  it("drops what followed from a Milestone pick", () => {
    const hero = warrior().pick("level1.pick1", "feat").pick("level1.feat", "Tough");
    expect(plan(hero, "level1.pick1", "heroic")).toMatchObject({
      answers: [{ value: "heroic" }],
      dropped: [hero.ledger.live.at(-1).id],
      warnings: [{ key: "twentySided.change.loses" }],
    });
  });

  it("reports a request that cannot be read", () => {
    expect(warrior().record("request", 7).replay().problems).toHaveLength(1);
  });
});

describe("changing the Main Class by agreement", () => {
  it("gives each Level the new Class's Hit Die", () => {
    const hero = new Hero({ level: 2 }, { classes: classesWith({ Warrior: { hitDie: 12 }, Arcanist: { hitDie: 6 } }) });
    hero.pick("level1.class", "Warrior").pick("level1.pick1", "heroic").pick("level2.pick1", "fate");
    expect(hero.pick("level2.fate", "A debt").dice("level2.hp", 11).state.maxHp).toBe(23);
    hero.ledger = ledgerOf([...hero.ledger.entries, ...plan(hero, "level1.class", "Arcanist").answers]);
    expect([hero.state.maxHp, hero.owed]).toEqual([6, ["level2.d6.hp"]]);
  });
});
