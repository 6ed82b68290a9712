import { describe, expect, it } from "vitest";
import { skillCoverage, trainedTaskChance } from "./coverage";
import { checkSkills, planSkills } from "./graduation";
import { effectivePartyLevel } from "./party-level";
import { advance } from "./stages";
import { levelZeroBudget } from "./treasure";

describe("stages", () => {
  const staged = { track: "staged", xpPerStage: 800 };

  it("make an apprentice with 40 XP of 760 and 80, and level 1 of 1,600 in all", () => {
    expect(advance(staged, "commoner", 760).earned).toBe(false);
    expect(advance(staged, "commoner", 760 + 80)).toEqual({ next: "apprentice", earned: true, xp: 40 });
    expect(advance(staged, "apprentice", 1599 - 800).earned).toBe(false);
    expect(advance(staged, "apprentice", 1600 - 800)).toEqual({ next: "levelOne", earned: true, xp: 0 });
  });

  it("lead straight to level 1 on the plain track, and never leave negative XP", () => {
    expect(advance({ ...staged, track: "plain" }, "commoner", 300)).toEqual({ next: "levelOne", earned: false, xp: 0 });
  });
});

describe("advice for the GM", () => {
  it("budgets 10 gp a character", () => {
    expect(levelZeroBudget(5, 75)).toEqual({ total: 50, currency: 37.5 });
    expect(levelZeroBudget(4, 75)).toEqual({ total: 40, currency: 30 });
  });

  it.each([
    [0, "on", true, -1],
    [0, "trial", true, -1],
    [0, "on", false, 0],
    [0, "off", true, 0],
    [1, "on", true, 1],
  ])("counts a level %i party (%s, %s) as level %i", (level, state, treatAsMinusOne, expected) => {
    expect(effectivePartyLevel(level, { state, treatAsMinusOne })).toBe(expected);
  });

  it.each([
    [5, 55],
    [1, 35],
    [-7, 5],
    [-15, 0],
    [14, 95],
    [24, 100],
  ])("gives %i a chance of %i percent against DC 15", (modifier, chance) => {
    expect(trainedTaskChance(modifier)).toBe(chance);
  });

  it("finds each skill's best holder, and the skills that nobody has", () => {
    const party = [
      { name: "Ada", trained: { arcana: 0, stealth: 2 } },
      { name: "Bo", trained: { stealth: 5 } },
    ];
    expect(skillCoverage(["arcana", "medicine", "stealth"], party).map(({ best }) => best?.name)).toEqual([
      "Ada",
      undefined,
      "Bo",
    ]);
  });
});

describe("skills at graduation", () => {
  const skills = ["arcana", "athletics", "crafting", "medicine", "nature", "society", "stealth"];
  const wizard = { int: 1, additional: 2, fromClass: ["arcana"], fromElsewhere: ["athletics"], byHand: [], skills };

  it("offers earlier picks within the class's allowance, without what the class trains", () => {
    const plan = planSkills(wizard, ["arcana", "stealth", "nature", "society", "medicine"]);
    expect(plan).toMatchObject({ allowance: 3, defaults: ["stealth", "nature", "society"] });
  });

  it("adds a pick for a skill trained twice, and counts ranks already set on the sheet", () => {
    expect(planSkills({ ...wizard, fromElsewhere: ["arcana"] }, []).allowance).toBe(4);
    expect(planSkills({ ...wizard, byHand: ["stealth", "arcana"] }, ["stealth"])).toMatchObject({
      allowance: 2,
      defaults: [],
    });
  });

  it("refuses too many, a trained one, or one twice", () => {
    const plan = planSkills(wizard, []);
    expect(() => checkSkills(plan, ["crafting", "medicine", "nature"])).not.toThrow();
    expect(() => checkSkills(plan, ["crafting", "medicine", "nature", "stealth"])).toThrow("tooMany");
    expect(() => checkSkills(plan, ["arcana"])).toThrow("notOpen");
    expect(() => checkSkills(plan, ["nature", "nature"])).toThrow("notOpen");
  });
});
