import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { experienceGrade, gemAt, gemRolls, rolledGrade, usableTables } from "./gems";
import { twentySidedSettings } from "./settings";

const { gemTables } = v.parse(twentySidedSettings, {});
const D20 = Array.from({ length: 20 }, (_, index) => index + 1);

describe("gem grades", () => {
  it("changes at the printed totals", () => {
    expect([-2, 5, 6, 10, 11, 15, 16, 19, 20, 22, 23, 40].map(rolledGrade)).toEqual([
      0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5,
    ]);
  });

  it.each([
    [0, [5, 5, 5, 4, 1, 0]],
    [3, [2, 5, 5, 4, 3, 1]],
    [6, [0, 4, 5, 4, 3, 4]],
  ])("spreads the d20 over the grades with Skill Bonus %i", (bonus, faces) => {
    const counts = [0, 1, 2, 3, 4, 5].map((grade) => D20.filter((face) => rolledGrade(face + bonus) === grade).length);
    expect(counts).toEqual(faces);
  });

  it("grades Party Experience gems by the best rest plus Skill Bonus", () => {
    expect([0, 2, 3, 5].map((bonus) => experienceGrade(8, bonus))).toEqual([2, 3, 4, 5]);
    expect([-1, 0, 2].map((bonus) => experienceGrade(1, bonus))).toEqual([0, 0, 1]);
    expect([2, 3, 5, 6, 8, 9, 10, 11, 12, 13, 50].map((sum) => experienceGrade(sum, 0))).toEqual([
      0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5,
    ]);
  });
});

describe("tag tables", () => {
  it("has the printed gem at both ends of every row", () => {
    const printed = {
      expert: "Primordial Ruin|Malicious Hexes|Stellar Guidance|Dancing Vipers|Soul's Radiance|Trickster's Wit",
      fighter: "Primordial Warding|Heaven's Eye|Savage Aiming|Savage Might|Dragon Scales|Heaven's Tears",
      mage: "Primordial Ruin|Malicious Hexes|Heaven's Eye|Scholar's Resolve|Cosmic Storms|Aetheric Currents",
      priest: "Primordial Warding|Saint's Piety|Saint's Hands|The Mother's Gift|Saint's Clarity|The Mother's Soul",
    };
    for (const [tag, names] of Object.entries(printed)) {
      const expected = names.split("|").map((name) => `Gem of ${name}`);
      expect([1, 5, 10, 14, 17, 20].map((roll) => gemAt(gemTables[tag], roll))).toEqual(expected);
      expect([4, 9, 13, 16, 19, 20].map((roll) => gemAt(gemTables[tag], roll))).toEqual(expected);
    }
  });

  it("names twenty different gems", () => {
    expect(new Set(Object.values(gemTables).flatMap((rows) => rows.map((row) => row.name))).size).toBe(20);
  });

  it("gives extra rolls from Intuition 3 and 5", () => {
    expect([2, 3, 4, 5].map((intuition) => Object.values(gemRolls(intuition)))).toEqual([
      [1, 1],
      [1, 2],
      [1, 2],
      [2, 3],
    ]);
  });

  it.each([
    [2, 1, 20],
    [3, 39, 400],
    [5, 1141, 8000],
  ])("offers the last gem at Intuition %i in %i of %i outcomes", (intuition, hits, outcomes) => {
    let throws = [[]];
    for (let die = 0; die < gemRolls(intuition).tag; die++)
      throws = throws.flatMap((dice) => D20.map((face) => [...dice, face]));
    const lucky = throws.filter((dice) =>
      dice.some((face) => gemAt(gemTables.mage, face) === "Gem of Aetheric Currents"),
    );
    expect([lucky.length, throws.length]).toEqual([hits, outcomes]);
  });

  it("opens a table only for one of the four tags", () => {
    expect(usableTables(["Martial", " MAGE", "Slayer", "expert"])).toEqual(["expert", "mage"]);
  });
});
