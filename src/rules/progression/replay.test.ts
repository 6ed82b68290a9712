import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { range } from "../numbers";
import { text } from "../text";
import { Career } from "./career";
import { ledgerOf, readLedger } from "./ledger";
import { replay } from "./replay";
import { toStored } from "./stored";

const COLOURS = ["red", "green", "blue", "gold", "grey"];

/** One different colour for each level from 0, and a die at level 2. */
const rules = {
  variant: "test",
  walk(walk, { banned = "", banked = false }, { level }) {
    const taken = [];
    for (const at of level === 0 ? [0] : range(1, level)) {
      const options = COLOURS.map((value) => ({
        value,
        refusal: value === banned || taken.includes(value) ? text("taken") : undefined,
      }));
      const answer = walk.ask({ id: `c${at}`, level: at, label: text("colour"), options, banked, inputs: { banned } });
      if (answer) taken.push(answer.value);
    }
    const die = level >= 2 ? walk.roll({ id: "die", level: 2, label: text("die"), dice: ["1d6"] }) : undefined;
    return { taken, die: die?.totals[0] };
  },
};

const start = (level, config = {}) => new Career(rules, config, { level });
const kinds = (career) => career.replay().problems.map(({ kind }) => kind);

describe("replay", () => {
  it("lists what is owed, earliest first, and takes answers in any order", () => {
    const career = start(3);
    expect(career.replay().pending.map(({ id }) => id)).toEqual(["c1", "c2", "die", "c3"]);
    career.save([
      { id: "c3", value: "red" },
      { id: "c1", value: "blue" },
    ]);
    expect(career.replay().state.taken).toEqual(["blue", "red"]);
    expect(career.ledger.entries).toMatchObject([
      { choice: "c3", level: 3, spent: 3, inputs: { banned: "" } },
      { choice: "c1", level: 1, spent: 3 },
    ]);
  });

  it("leaves answers dormant by the level that earned them, or that spent them if they were banked", () => {
    const earned = start(3).choose("c1", "red").choose("c3", "blue").toLevel(2);
    expect([earned.replay().state.taken, kinds(earned)]).toEqual([["red"], []]);
    expect(earned.toLevel(3).replay().state.taken).toEqual(["red", "blue"]);

    const banked = start(3, { banked: true }).choose("c1", "red").toLevel(2);
    expect([banked.replay().state.taken, kinds(banked)]).toEqual([[], []]);
    banked.choose("c1", "gold").toLevel(3);
    expect([banked.replay().state.taken, kinds(banked)]).toEqual([["gold"], []]);
  });

  it("lets level 0 answers lapse quietly", () => {
    const career = start(0).choose("c0", "red").toLevel(1);
    expect([career.replay().state.taken, kinds(career)]).toEqual([[], []]);
  });

  it("reports an answer that has become illegal, reopens its choice, and never erases it", () => {
    const career = start(1).choose("c1", "red");
    career.config = { banned: "red" };
    expect([career.replay().pending.length, kinds(career)]).toEqual([1, ["illegal"]]);
    career.choose("c1", "blue");
    expect([career.replay().state.taken, kinds(career)]).toEqual([["blue"], []]);
    career.undo().config = {};
    expect(career.replay().state.taken).toEqual(["red"]);
  });

  it("refuses a second answer, an unknown choice, and an answer that would break a later one", () => {
    const career = start(2).choose("c2", "red");
    expect(() => career.choose("c2", "blue")).toThrow("choice.alreadyMade");
    expect(() => career.choose("c3", "blue")).toThrow("choice.unknown");
    expect(() => career.choose("c1", "pink")).toThrow("choice.notOffered");
    expect(() => career.choose("c1", "red")).toThrow("choice.breaksLater");
    expect(career.ledger.entries).toHaveLength(1);
  });

  it("keeps dice through undo and level loss", () => {
    const career = start(2).choose("c1", "red").roll("die", [4]).undo().toLevel(1).toLevel(2);
    expect(career.replay().state).toEqual({ taken: [], die: 4 });
    expect(() => career.undo()).toThrow("undo.nothing");
  });

  it("merges two people's saves, and gives every client the same winner", () => {
    const [mine, theirs] = ["red", "blue"].map((value, index) => ({
      ...start(1).choose("c1", value).ledger.entries[0],
      id: `id${index}`,
      save: `save${index}`,
    }));
    for (const entries of [
      [mine, theirs],
      [theirs, mine],
    ]) {
      const { state, problems } = replay(rules, {}, { level: 1 }, ledgerOf(entries));
      expect([state.taken, problems.map(({ kind }) => kind)]).toEqual([["red"], ["conflict"]]);
    }
  });
});

describe("any career", () => {
  const moves = fc.array(fc.tuple(fc.integer({ min: 1, max: 4 }), fc.constantFrom(...COLOURS)), { maxLength: 12 });

  /** Goes to each level in turn and answers its choice where that is legal. Returns the state before each save. */
  function play(career, played) {
    const before = [];
    for (const [level, colour] of played) {
      const state = career.toLevel(4).replay().state;
      const open = career.replay().pending.some(({ id }) => id === `c${level}`);
      if (!open || state.taken.includes(colour)) continue;
      career.choose(`c${level}`, colour);
      before.push(state);
    }
    return before;
  }

  it("is undone exactly, save by save, and only ever grows", async () => {
    const property = fc.property(moves, (played) => {
      const career = start(4);
      for (const state of play(career, played).reverse()) {
        const { entries } = career.ledger;
        expect(career.undo().replay().state).toEqual(state);
        expect(career.ledger.entries.slice(0, -1)).toEqual(entries);
      }
      expect(career.replay().state.taken).toEqual([]);
    });
    await fc.assert(property, { seed: 1 });
  });

  it("replays the same after storage, whatever junk lies beside it", async () => {
    const property = fc.property(moves, fc.jsonValue(), (played, junk) => {
      const career = start(4);
      play(career, played);
      const { version, ledger } = toStored(career.ledger.entries);
      const read = readLedger({ version, ledger: { junk, ...ledger } });
      expect(replay(rules, {}, career.facts, read).state).toEqual(career.replay().state);
      expect(read.damage).toHaveLength(1);
    });
    await fc.assert(property, { seed: 2 });
  });
});

describe("reading a ledger", () => {
  it.each(["text", 7, null, [], { ledger: "text" }, { ledger: [] }])("reports %j as unreadable", (stored) => {
    expect(readLedger(stored)).toMatchObject({ entries: [], damage: [{ key: "ledger.unreadable" }] });
  });

  it("applies what it can of a later version, and marks it read-only", () => {
    const { ledger } = toStored(start(1).choose("c1", "red").ledger.entries);
    const read = readLedger({ version: 2, ledger });
    expect([read.newer, read.live.length]).toEqual([true, 1]);
  });
});
