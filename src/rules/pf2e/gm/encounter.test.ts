import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { range } from "../../numbers";
import { additions, assess, reachableThreats, readEncounter, readTypedLevels, wideGap } from "./encounter";
import { meanLevel } from "./fields";
import { foeXp, THREATS } from "./xp";

const STANDARD = { noLevel: false, belowTable: "zero", simpleHazards: "oneFifth", lowAdjustment: 20 };
const NO_LEVEL = { ...STANDARD, noLevel: true };

const fight = (partyLevel, partySize, creatures, rules) =>
  assess(readEncounter({ partyLevel, partySize, creatures }), rules);
const row = (reach, rules, simple = false) =>
  range(-reach, reach).map((gap) => foeXp({ level: 10 + gap, simple }, 10, rules));

describe("XP tables", () => {
  test("creatures", () => {
    expect(row(4, STANDARD)).toEqual([10, 15, 20, 30, 40, 60, 80, 120, 160]);
    expect(row(7, NO_LEVEL)).toEqual([9, 12, 14, 18, 21, 26, 32, 40, 48, 60, 72, 90, 108, 135, 160]);
  });

  test("simple hazards", () => {
    expect(row(4, STANDARD, true)).toEqual([2, 3, 4, 6, 8, 12, 16, 24, 32]);
    expect(row(7, NO_LEVEL, true)).toEqual([2, 2, 3, 4, 4, 5, 6, 8, 10, 12, 14, 18, 22, 27, 32]);
    expect(row(5, { ...NO_LEVEL, simpleHazards: "standard" }, true)).toEqual([0, 2, 3, 4, 6, 8, 12, 16, 24, 32, 32]);
  });

  test("off the table, a foe is worth nothing or the top row, and is marked", () => {
    const marks = (levels, rules) => fight(10, 4, levels, rules).foes.map(({ xp, offTable }) => [xp, offTable]);
    expect(marks([3, 2, 17, 18], NO_LEVEL)).toEqual([
      [9, undefined],
      [0, "below"],
      [160, undefined],
      [160, "above"],
    ]);
    expect(marks([6, 5, 14, 15], STANDARD)).toEqual([
      [10, undefined],
      [0, "below"],
      [160, undefined],
      [160, "above"],
    ]);
    expect(marks([2], { ...NO_LEVEL, belowTable: "lowestRow" })).toEqual([[9, "below"]]);
  });

  test("a complex hazard counts as a creature", () => {
    const hazards = [{ level: 6, complex: true }, { level: 6 }];
    expect(assess(readEncounter({ partyLevel: 5, partySize: 4, hazards }), NO_LEVEL).foes.map(({ xp }) => xp)).toEqual([
      48, 10,
    ]);
  });
});

describe("threat and award", () => {
  test.each([
    [1, [10, 0, 20, 30, 40]],
    [3, [30, 40, 60, 90, 120]],
    [4, [40, 60, 80, 120, 160]],
    [5, [50, 80, 100, 150, 200]],
    [6, [60, 100, 120, 180, 240]],
  ])("budgets for %i characters", (size, budgets) => {
    expect(Object.values(fight(1, size, [], STANDARD).budgets)).toEqual(budgets);
  });

  test("the low budget can follow the system, and is empty for one or two characters", () => {
    expect(fight(1, 5, [], { ...STANDARD, lowAdjustment: 15 }).budgets.low).toBe(75);
    expect([1, 2, 3].map((size) => reachableThreats(fight(1, size, [], STANDARD)).includes("low"))).toEqual([
      false,
      false,
      true,
    ]);
  });

  test.each([
    [5, 4, [8, 2, 2], NO_LEVEL, 114, "severe", 114],
    [5, 4, [8, 2, 2], STANDARD, 150, "extreme", 150],
    [5, 5, [8, 2, 2], NO_LEVEL, 114, "severe", 91],
    [9, 4, [11, 7, 7], NO_LEVEL, 112, "severe", 112],
    [-1, 4, [-1, -1], STANDARD, 80, "moderate", 80],
    [0, 4, [-1, -1], STANDARD, 60, "low", 60],
    [-1, 4, [-1, -1], NO_LEVEL, 80, "moderate", 80],
    [0, 4, [-1, -1], NO_LEVEL, 64, "moderate", 64],
  ])("level %i, %i characters, against %j", (level, size, creatures, rules, xp, threat, award) => {
    expect(fight(level, size, creatures, rules)).toMatchObject({ xp, threat, award, beyondExtreme: false });
  });

  test("a total past extreme says so", () => {
    expect([[9], [9, 1]].map((levels) => fight(5, 4, levels, STANDARD).beyondExtreme)).toEqual([false, true]);
  });

  test("the party's level is the mean, with halves rounded up", () => {
    expect([[3, 4], [0, 0, 1], []].map(meanLevel)).toEqual([4, 0, undefined]);
  });

  test("a gap of five levels either way is wide", () => {
    expect(fight(5, 4, [10, 9, 1, 0], NO_LEVEL).foes.map((foe) => wideGap(foe, 5))).toEqual([
      "above",
      undefined,
      undefined,
      "below",
    ]);
  });

  const fights = fc.tuple(
    fc.integer({ min: -1, max: 20 }),
    fc.integer({ min: 1, max: 8 }),
    fc.array(fc.integer({ min: -1, max: 25 }), { maxLength: 4 }),
    fc.constantFrom(STANDARD, NO_LEVEL),
  );

  test("another foe never lowers the threat or the award", async () => {
    const property = fc.property(fights, fc.integer({ min: -1, max: 25 }), ([level, size, foes, rules], extra) => {
      const [before, after] = [foes, [...foes, extra]].map((list) => fight(level, size, list, rules));
      return after.award >= before.award && THREATS.indexOf(after.threat) >= THREATS.indexOf(before.threat);
    });
    await fc.assert(property, { seed: 1 });
  });

  test("what could be added fits the budget, and one more does not", async () => {
    const property = fc.property(fights, ([level, size, foes, rules]) => {
      const { xp, budgets } = fight(level, size, foes, rules);
      for (const added of additions(budgets.extreme - xp, level, rules)) {
        const beyond = (count) => fight(level, size, [...foes, ...Array(count).fill(added.level)], rules).beyondExtreme;
        expect([beyond(added.count), beyond(added.count + 1)]).toEqual([false, true]);
      }
    });
    await fc.assert(property, { seed: 2 });
  });
});

describe("input", () => {
  test.each([
    [{ partySize: 0 }, "partySize"],
    [{ partySize: undefined }, "partySize"],
    [{ partyLevel: 21 }, "partyLevel"],
    [{ partyLevel: "five" }, "partyLevel"],
    [{ partyLevel: NaN }, "partyLevel"],
    [{ creatures: [3, 2.5] }, "creatures.1"],
    [{ creatures: Array(1001).fill(1) }, "creatures"],
    [{ hazards: [{ level: 99 }] }, "hazards.0.level"],
    [{ hazards: [{ level: 1, isComplex: true }] }, "hazards.0.isComplex"],
  ])("names the field that is wrong: %#", (change, field) => {
    expect(() => readEncounter({ partyLevel: 5, partySize: 4, ...change })).toThrow(`"place":"${field}"`);
  });

  test.each(["11, 7x2, -1", " 11 7 × 2 −1,", "+11;7X2\n–1", "１１，7*2 -1"])("reads typed levels: %j", (typed) => {
    expect(readTypedLevels(typed)).toEqual([
      { level: 11, count: 1 },
      { level: 7, count: 2 },
      { level: -1, count: 1 },
    ]);
  });

  test.each([
    ["", "noLevels"],
    ["7, ogre", "ogre"],
    ["2.5", "notALevel"],
    ["31", "atMost"],
    ["7x0", "atLeast"],
  ])("refuses typed levels: %j", (typed, reason) => {
    expect(() => readTypedLevels(typed)).toThrow(reason);
  });
});
