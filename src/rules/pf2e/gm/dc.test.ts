import { expect, test } from "vitest";
import { RANKS } from "../ranks";
import { DC_LEVELS, DIFFICULTIES, SPELL_RANKS, taskDc } from "./dc";

const column = (key, values, noLevel) => values.map((value) => taskDc({ [key]: value }, noLevel)).join(" ");

test("simple DCs", () => {
  expect(column("rank", RANKS, false)).toBe("10 15 20 30 40");
  expect(column("rank", RANKS, true)).toBe("10 15 20 25 30");
});

test("DCs by level, from −1", () => {
  expect(column("level", DC_LEVELS, false)).toBe(
    "13 14 15 16 18 19 20 22 23 24 26 27 28 30 31 32 34 35 36 38 39 40 42 44 46 48 50",
  );
  expect(column("level", DC_LEVELS, true)).toBe(
    "13 14 14 14 15 15 15 16 16 16 17 17 17 18 18 18 19 19 19 20 20 20 21 22 23 24 25",
  );
});

test("DCs by spell rank", () => {
  expect(column("spellRank", SPELL_RANKS, false)).toBe("15 18 20 23 26 28 31 34 36 39");
  expect(column("spellRank", SPELL_RANKS, true)).toBe("14 15 15 16 17 17 18 19 19 20");
});

test("difficulty and rarity go on top", () => {
  expect(Object.keys(DIFFICULTIES).map((difficulty) => taskDc({ rank: "expert", difficulty }, true))).toEqual([
    10, 15, 18, 20, 22, 25, 30,
  ]);
  expect(["common", "uncommon", "rare", "unique"].map((rarity) => taskDc({ level: 9, rarity }, true))).toEqual([
    17, 19, 22, 27,
  ]);
  expect(taskDc({ level: 10, rarity: "rare" }, true)).toBe(22);
});

test.each([
  [{ level: 26 }, '"place":"level"'],
  [{ level: -2 }, '"place":"level"'],
  [{ spellRank: "3" }, '"place":"spellRank"'],
  [{ rank: "mythic" }, '"place":"rank"'],
  [{ level: 0, rank: "trained" }, "oneBasis"],
  [{}, "oneBasis"],
])("refuses %j", (task, reason) => {
  expect(() => taskDc(task, true)).toThrow(reason);
});
