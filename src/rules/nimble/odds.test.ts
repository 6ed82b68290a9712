import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { checkOutcome, DIFFICULTIES, difficultyDc } from "./checks";
import { checkTerms, dieFormula, tierDie } from "./dice";
import { fixedHp, rolledHp } from "./hit-points";
import { dieMean, successChance } from "./odds";
import { tiersSettings } from "./settings";

const configOf = (options = {}) => v.parse(tiersSettings, options);
const [flat, dicey] = [configOf(), configOf({ dicey: true })];
const RANKS = [-1, 0, 1, 2, 3, 4];
const shown = (fractions) => fractions.map(({ numerator, denominator }) => `${numerator}/${denominator}`).join(" ");

describe("skill bonuses", () => {
  it.each([
    [{}, { stat: 3, rank: 2 }, 7],
    [{}, { stat: -1, rank: 0 }, -1],
    [{}, { stat: -1, rank: -1 }, -3],
    [{}, { stat: 2, rank: 1 }, 4],
    [{}, { stat: 5, rank: 4 }, 13],
    [{}, { stat: 6, rank: 2 }, 10],
    [{ skillCap: 12 }, { stat: 5, rank: 4 }, 12],
    [{}, { stat: 5, rank: 4, flat: 2 }, 13],
    [{ skillCap: "none" }, { stat: 5, rank: 4, flat: 2 }, 15],
    [{ fifthTier: true }, { stat: 5, rank: 5 }, 15],
    [{ dicey: true }, { stat: 3, rank: 2 }, 3],
    [{ dicey: true }, { stat: 5, rank: 4, flat: 9 }, 13],
  ])("with %o, %o adds %i", (options, parts, bonus) => {
    expect(checkTerms(configOf(options), parts).bonus).toBe(bonus);
  });

  it("gives each tier its die, and only under Dicey Proficiency", () => {
    const dice = [...RANKS, 5].map((rank) => checkTerms(dicey, { stat: 0, rank }).die);
    expect(dice.map((die) => die && dieFormula(die)).join()).toBe("-1d4,,1d4,1d8,1d12,2d12kh,2d12kh");
    expect(checkTerms(flat, { stat: 0, rank: 2 }).die).toBeUndefined();
  });
});

describe("checks", () => {
  it.each([
    [8, 15, 15, true],
    [7, 14, 15, false],
    [1, 14, 8, false],
    [20, 17, 20, true],
    [1, 18, 15, false],
    [20, 15, 20, true],
  ])("a d20 of %i totalling %i against DC %i: %s", (d20, total, dc, success) => {
    expect(checkOutcome({ d20, total, dc }).success).toBe(success);
  });

  it("shifts the guide DCs", () => {
    expect(DIFFICULTIES.map((name) => difficultyDc(flat, name))).toEqual([8, 12, 15, 18, 20]);
    expect(DIFFICULTIES.map((name) => difficultyDc(configOf({ dcShift: 2 }), name))).toEqual([10, 14, 17, 20, 22]);
  });
});

describe("odds", () => {
  const chances = (config) => RANKS.map((rank) => successChance(checkTerms(config, { stat: 3, rank }), 15));

  it("are exact for a +3 stat against DC 15", () => {
    expect(shown(RANKS.map((rank) => dieMean(tierDie(dicey, rank))))).toBe("-5/2 0/1 5/2 9/2 13/2 611/72");
    expect(shown(chances(flat))).toBe("7/20 9/20 11/20 13/20 3/4 17/20");
    expect(shown(chances(dicey))).toBe("13/40 9/20 23/40 27/40 61/80 817/960");
  });

  it("never pass the natural 1 and 20, and give advantage to the d20 alone", () => {
    expect(shown([successChance({ bonus: 30 }, 8), successChance({ bonus: -30 }, 8)])).toBe("19/20 1/20");
    expect(shown([1, -1].map((advantage) => successChance({ bonus: 0 }, 11, advantage)))).toBe("3/4 1/4");
    expect(() => successChance({ bonus: 0 }, 11, 1e6)).toThrow(RangeError);
  });
});

it("gives the published fixed HP, or the system's", () => {
  const dice = [4, 6, 8, 10, 12, 20];
  expect(dice.map((faces) => fixedHp(faces, "published"))).toEqual([3, 4, 5, 7, 8, 13]);
  expect(dice.map((faces) => fixedHp(faces, "system"))).toEqual([3, 4, 5, 6, 7, 11]);
  expect(rolledHp(3, 8)).toBe(8);
});
