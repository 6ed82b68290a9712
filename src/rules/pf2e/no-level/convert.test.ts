import { describe, expect, it } from "vitest";
import { convertNumber } from "./convert";
import { improvisation, levelToSubtract, spellLevel } from "./level";
import { proficiencyBonuses, treatWoundsDc } from "./proficiency";

const defaults = { adjustedCreatures: "adjustedLevel", negativeLevel: "clamp" } as const;
const at = (level: number, adjustment = 0) => ({ level, adjustment });

describe("the level to subtract", () => {
  it("is nothing below level 1, unless the rule is taken literally", () => {
    expect([-1, 0, 10].map((level) => levelToSubtract({ level }, defaults))).toEqual([0, 0, 10]);
    expect(16 - levelToSubtract({ level: -1 }, { ...defaults, negativeLevel: "literal" })).toBe(17);
  });

  it.each([
    ["elite", 24, { level: 6, baseLevel: 5 }, 18, 19],
    ["weak", 20, { level: 4, baseLevel: 5 }, 16, 15],
    ["elite from level −1", 18, { level: 1, baseLevel: -1 }, 17, 18],
  ])("follows the ruling for %s", (_, armorClass, creature, byAdjusted, byBase) => {
    expect(armorClass - levelToSubtract(creature, defaults)).toBe(byAdjusted);
    expect(armorClass - levelToSubtract(creature, { ...defaults, adjustedCreatures: "baseLevel" })).toBe(byBase);
  });

  it("is, for a spell, the level at which its rank is gained", () => {
    expect([1, 5, 10].map(spellLevel)).toEqual([1, 9, 19]);
  });
});

describe("a printed number", () => {
  it.each([
    [25, 9, 16],
    [26, 8, 18],
    [20, 10, 10],
    [20, 18, 20],
    [30, 22, 25],
    [5, 0, 5],
  ])("DC %i at level %i becomes %i", (printed, level, value) => {
    expect(convertNumber(printed, "dc", at(level)).value).toBe(value);
  });

  it("is read as a simple DC where it has no level", () => {
    const dcs = [10, 15, 20, 30, 40, 33].map((dc) => convertNumber(dc, "dc", "simple").value);
    expect(dcs).toEqual([10, 15, 20, 25, 30, 33]);
    expect(convertNumber(30, "modifier", "simple")).toEqual({ value: 30, reading: "printed" });
  });

  it("holds a level or not whatever the creature's adjustment", () => {
    expect(convertNumber(18, "dc", { level: 9, adjustment: 2, baseLevel: 8 }).value).toBe(11);
    expect(convertNumber(12, "dc", { level: 2, adjustment: -2, baseLevel: 3 }).reading).toBe("simple");
  });

  it("takes the elite adjustment before it loses the adjusted level", () => {
    expect(convertNumber(22, "dc", at(6, 2)).value).toBe(18);
  });
});

describe("characters", () => {
  it("have proficiency bonuses that hold no level", () => {
    expect(proficiencyBonuses(-2)).toEqual([-2, 2, 4, 6, 8]);
  });

  it("improvise at −2, then −1 from level 5, then 0 from level 7", () => {
    expect([3, 4, 5, 6, 7, 20].map(improvisation)).toEqual([-2, -2, -1, -1, 0, 0]);
  });

  it("treat wounds at the simple DCs, with the GM's modifier kept", () => {
    expect([15, 20, 30, 40].map((dc) => treatWoundsDc(dc, 4))).toEqual([15, 20, 25, 30]);
    expect([22, 28, 32, 42].map((dc) => treatWoundsDc(dc, 4))).toEqual([22, 23, 27, 32]);
    expect(treatWoundsDc(30, 2), "an expert cannot have chosen the master DC").toBe(30);
    expect(treatWoundsDc(30, 4, 10), "expert with a modifier of +10").toBe(30);
  });
});
