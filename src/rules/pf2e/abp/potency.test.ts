import * as fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { range } from "../../numbers";
import { Career } from "../../progression/career";
import { ledgerOf } from "../../progression/ledger";
import { exchangeSkills, requireRetrainable } from "./retraining";
import { abpRules } from "./rules";
import { abpSettings } from "./settings";
import { bonusAt, RISES, withApex } from "./table";

const SKILLS = ["stealth", "thievery", "athletics", "deception", "society", "medicine", "arcana", "lore"];
const SPREADS = { 3: "1", 6: "11", 9: "21", 13: "221", 15: "2221", 17: "32211", 20: "332211" };
const PICKS = {
  "abp.3.new": "stealth",
  "abp.6.new": "thievery",
  "abp.9.raise2": "thievery",
  "abp.13.new": "athletics",
  "abp.15.new": "deception",
  "abp.17.raise3": "athletics",
  "abp.17.new": "society",
  "abp.20.raise3": "stealth",
  "abp.20.raise2": "society",
  "abp.20.new": "medicine",
};

const fresh = (level, facts = {}) =>
  new Career(abpRules, v.parse(abpSettings, {}), { level, skills: SKILLS, apex: "str", ...facts });
const potency = (career) => career.replay().state.potency;
const spread = (career) => Object.values(potency(career)).sort().reverse().join("");
const printedSpread = (level) => Object.entries(SPREADS).findLast(([from]) => Number(from) <= level)?.[1] ?? "";

function rogue(level, changes = {}) {
  const career = fresh(level);
  return career.save(career.replay().pending.map(({ id }) => ({ id, value: { ...PICKS, ...changes }[id] })));
}

function retrain(career, from, to) {
  const { entries } = career.ledger;
  const added = exchangeSkills(career.ledger, from, to).map((entry, index) => {
    const order = entries.at(-1).order + 1 + index;
    return { ...entry, order, id: `r${order}`, save: `r${entries.length}` };
  });
  career.ledger = ledgerOf([...entries, ...added]);
  return career;
}

function randomCareer(rolls) {
  const career = fresh(20);
  for (const roll of rolls) {
    const [{ id, options }] = career.replay().pending;
    const open = options.filter(({ refusal }) => !refusal);
    career.choose(id, open[roll % open.length].value);
  }
  return career;
}
const tenRolls = fc.array(fc.nat(), { minLength: 10, maxLength: 10 });

describe("the automatic bonuses", () => {
  test.each([
    ["attack", "01111111122222233333"],
    ["dice", "00011111111222222233"],
    ["defense", "00001111112222222333"],
    ["perception", "00000011111122222233"],
    ["saves", "00000001111112222223"],
  ])("%s follows the printed column", (name, column) => {
    expect(
      range(1, 20)
        .map((level) => bonusAt(RISES[name], level))
        .join(""),
    ).toBe(column);
    expect(bonusAt(RISES[name], 0)).toBe(0);
  });

  test("the apex equals the rule for scores", () => {
    expect([-1, 2, 3, 4, 5, 6].map(withApex)).toEqual([4, 4, 4, 5, 6, 7]);
    const modifier = (score) => Math.floor((score - 10) / 2);
    for (const score of range(6, 24)) expect(withApex(modifier(score))).toBe(modifier(Math.max(score + 2, 18)));
  });

  test.each([[[]], [[3, 3, 9]], [[11, 3]], [[1, 2, 3, 4]], [[0]], [[21]]])(
    "a house-rule row at levels %j is refused",
    (levels) => {
      expect(v.safeParse(abpSettings, { extraPotency: [{ target: "spellDC", levels }] }).success).toBe(false);
    },
  );
});

describe("skill potency", () => {
  test("follows a rogue's picks down and up the levels", () => {
    const career = rogue(20);
    const row = (level) =>
      SKILLS.slice(0, 6)
        .map((skill) => potency(career.toLevel(level))[skill] ?? 0)
        .join("");
    expect([9, 12, 13, 15, 17, 20].map(row)).toEqual(["120000", "120000", "221000", "222100", "223110", "323121"]);
    expect(career.toLevel(2).replay()).toMatchObject({ state: { potency: {} }, pending: [], problems: [] });
  });

  test("has 24 paths for six given skills, each with the printed spread at every level", () => {
    const paths = (answers) => {
      const career = fresh(20).save(answers);
      const [next] = career.replay().pending;
      if (!next) return [career];
      const values = next.id.endsWith("new")
        ? [PICKS[next.id]]
        : next.options.filter((o) => !o.refusal).map((o) => o.value);
      return values.flatMap((value) => paths([...answers, { id: next.id, value }]));
    };
    const careers = paths([]);
    expect(careers).toHaveLength(24);
    for (const level of range(0, 20))
      for (const career of careers) expect(spread(career.toLevel(level))).toBe(printedSpread(level));
    const states = (level) =>
      new Set(careers.map((career) => JSON.stringify(potency(career.toLevel(Number(level)))))).size;
    expect(Object.keys(SPREADS).map(states)).toEqual([1, 1, 2, 1, 1, 3, 6]);
  });

  test.each([
    ["abp.6.new", "stealth", "abp.taken"],
    ["abp.17.raise3", "deception", "abp.tooLow"],
    ["abp.20.raise3", "athletics", "abp.already"],
    ["abp.20.raise2", "medicine", "abp.noPotency"],
    ["abp.20.raise2", "thievery", "abp.already"],
    ["abp.3.new", "perception", "abp.noSuchSkill"],
    ["abp.3.new", { skill: "stealth" }, "abp.noSuchSkill"],
  ])("%s refuses %j", (id, value, reason) => {
    const earlier = Object.entries(PICKS).slice(0, Object.keys(PICKS).indexOf(id));
    const career = fresh(20).save(earlier.map(([id, value]) => ({ id, value })));
    expect(() => career.choose(id, value)).toThrow(reason);
  });

  test("an unmade pick gives nothing, and a skill that a later pick holds is refused there", () => {
    const career = fresh(6).choose("abp.6.new", "thievery");
    expect(potency(career)).toEqual({ thievery: 1 });
    expect(() => career.choose("abp.3.new", "thievery")).toThrow("abp.heldLater");
    expect(() => career.toLevel(3).choose("abp.3.new", "thievery")).toThrow("abp.heldLater");
  });

  test("a deleted Lore reopens its own pick, whose new skill inherits its raises", () => {
    const career = rogue(20, { "abp.3.new": "lore", "abp.9.raise2": "lore", "abp.20.raise3": "lore" });
    career.facts = { ...career.facts, skills: SKILLS.slice(0, -1) };
    const others = { thievery: 2, athletics: 3, deception: 1, society: 2, medicine: 1 };
    expect(potency(career)).toEqual(others);
    expect(career.replay().pending.map(({ id }) => id)).toEqual(["abp.3.new"]);
    expect(career.choose("abp.3.new", "arcana").replay()).toMatchObject({ pending: [], problems: [] });
    expect(potency(career)).toEqual({ ...others, arcana: 3 });
    expect(potency(retrain(career, "arcana", "medicine"))).toEqual({ ...others, arcana: 1, medicine: 3 });
  });

  test("any legal picks give the printed spread, and any retraining trades two bonuses at every level", async () => {
    const skill = fc.constantFrom(...SKILLS);
    await fc.assert(
      fc.property(tenRolls, skill, skill, fc.integer({ min: 3, max: 20 }), (rolls, from, to, level) => {
        const [before, after] = [randomCareer(rolls), retrain(randomCareer(rolls).toLevel(level), from, to)];
        for (const at of [level, 20]) {
          const was = potency(before.toLevel(at));
          expect(spread(before)).toBe(printedSpread(at));
          expect(after.toLevel(at).replay()).toMatchObject({ pending: [], problems: [] });
          expect(potency(after)).toEqual({ ...was, [from]: was[to], [to]: was[from] });
        }
      }),
      { seed: 17, numRuns: 60 },
    );
  });

  test("junk answers give no bonus and no error", async () => {
    const { entries } = rogue(20).ledger;
    await fc.assert(
      fc.property(fc.jsonValue(), fc.jsonValue(), (value, places) => {
        const career = fresh(20);
        career.ledger = ledgerOf(entries.map((entry) => ({ ...entry, value, inputs: { places } })));
        expect(potency(career)).toEqual({});
      }),
      { seed: 17, numRuns: 60 },
    );
  });
});

describe("retraining", () => {
  test("trades values with a skill that has potency, and undo trades back", () => {
    const career = retrain(rogue(13), "stealth", "athletics");
    expect(potency(career)).toEqual({ athletics: 2, thievery: 2, stealth: 1 });
    expect(potency(career.undo())).toEqual({ stealth: 2, thievery: 2, athletics: 1 });
  });

  test.each([
    ["arcana", "stealth", "nothingToMove"],
    ["constructor", "stealth", "nothingToMove"],
    ["stealth", "perception", "noSuchSkill"],
    ["stealth", "thievery", "noChange"],
  ])("from %s to %s is refused", (from, to, reason) => {
    const career = rogue(13);
    expect(() => requireRetrainable(career.replay().state, career.facts, from, to)).toThrow(reason);
  });
});

describe("the apex", () => {
  const asked = (career) =>
    career
      .replay()
      .pending.map(({ id }) => id)
      .filter((id) => !(id in PICKS));

  test("is asked at level 17, unless the system already holds a choice", () => {
    expect(asked(fresh(16, { apex: null }))).toEqual([]);
    expect(asked(fresh(17, { apex: null }))).toEqual(["abp.17.apex"]);
    expect(fresh(17, { apex: "wis" }).replay().state).toMatchObject({ apex: "wis", addsApex: false });
    expect(asked(fresh(17, { apex: "wis" }))).toEqual([]);
  });

  test("is added to typed-in attributes only on request", () => {
    const addsApex = (answer) => fresh(17, { manual: true }).choose("abp.17.included", answer).replay().state.addsApex;
    expect(["add", "included"].map(addsApex)).toEqual([true, false]);
  });
});
