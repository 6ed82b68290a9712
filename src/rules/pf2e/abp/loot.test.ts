import { expect, test } from "vitest";
import { redundancies, runeItemKey } from "./loot";

const values = (item, mode = "keep") =>
  redundancies({ type: "weapon", key: "thing", price: 1, ...item }, mode, (rune) => ({ flaming: 500 })[rune]).map(
    ({ value }) => value,
  );

test("prices fundamental runes, and property runes only once they are removed", () => {
  const runes = { potency: 1, striking: 1, property: ["flaming", "homebrew"] };
  expect(values({ runes })).toEqual([35, 65]);
  expect(values({ runes }, "remove")).toEqual([35, 65, 500, null]);
  expect(values({ type: "armor", runes: { potency: 2, resilient: 3 } })).toEqual([1060, 49440]);
  expect(values({ runes: { potency: 4 } })).toEqual([null]);
});

test("tells loose runes apart, and leaves a shield's alone", () => {
  const loose = (key, usage, mode) => values({ type: "equipment", key, usage, price: 9 }, mode);
  expect(loose("striking-greater", "etched-onto-a-weapon", "keep")).toEqual([9]);
  expect(loose("flaming", "etched-onto-a-weapon", "keep")).toEqual([]);
  expect(loose("flaming", "etched-onto-a-weapon", "remove")).toEqual([9]);
  expect(loose("reinforcing-rune-minor", "etched-onto-a-shield", "remove")).toEqual([]);
});

test("finds a property rune's item", () => {
  expect(["flaming", "ghostTouch", "greaterFlaming"].map(runeItemKey)).toEqual([
    "flaming",
    "ghost-touch",
    "flaming-greater",
  ]);
});
