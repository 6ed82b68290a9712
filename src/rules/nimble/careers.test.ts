import * as fc from "fast-check";
import * as v from "valibot";
import { expect, it } from "vitest";
import { Career } from "../progression/career";
import { proposeSpread, reviewSpread } from "./adoption";
import { firstChoiceId } from "./plan";
import { tiersRules } from "./progression";
import { tiersSettings } from "./settings";
import { SKILLS } from "./skills";

const SWITCHES = ["flaws", "flexibleStats", "dicey", "training", "mentoring", "pointBuy", "facets"];
const COMBINATIONS = Array.from({ length: 2 ** SWITCHES.length }, (_, bits) =>
  Object.fromEntries(SWITCHES.map((name, at) => [name, !!(bits & (1 << at))])),
);
const ANCESTRY_TIERS = { dwarf: 0, human: 2, halfling: 1, orc: 1, changeling: 0, "half-giant": 1 };
const ANCESTRY_POINTS = { ...ANCESTRY_TIERS, "half-giant": 2 };
const TOTAL_COST = { "-1": -1, 0: 0, 1: 1, 2: 3, 3: 6, 4: 10 };
const GATES = { 2: 3, 3: 7, 4: 13 };
const facetList = [{ name: "Bold" }, { name: "Sly" }, { name: "Wise" }];

const add = (values) => values.reduce((a, b) => a + b, 0);
const rulings = fc.record({
  gates: fc.constantFrom("auto", "on", "off"),
  unlearn: fc.constantFrom("oddLevels", "everyLevel", "anyTime"),
});
const ancestries = fc.constantFrom(...Object.keys(ANCESTRY_TIERS));

function checkBudget({ pointBuy, facets }, ancestry, level, { ranks, points }) {
  const values = Object.values(ranks);
  if (pointBuy) {
    const budget = 3 + level + Math.max(0, level - 9) + (facets ? 3 : ANCESTRY_POINTS[ancestry]);
    expect(points).toBeGreaterThanOrEqual(0);
    expect(add(values.map((rank) => TOTAL_COST[rank])) + points).toBeLessThanOrEqual(budget);
  } else expect(add(values)).toBeLessThanOrEqual(3 + Math.floor(level / 2) + (facets ? 0 : ANCESTRY_TIERS[ancestry]));
}

function checkGates(config, ancestry, level, { ranks }) {
  const values = Object.values(ranks);
  expect(Math.max(...values)).toBeLessThanOrEqual(4);
  expect(values.filter((rank) => rank < 0).length).toBeLessThanOrEqual(1);
  expect(Math.min(...values)).toBeGreaterThanOrEqual(config.facets ? 1 : -1);
  if (config.gates === "off" || (config.gates === "auto" && (config.pointBuy || config.training))) return;
  const early = values.filter((rank) => level < GATES[rank]);
  const allowed =
    Number(["halfling", "orc", "half-giant"].includes(ancestry)) + Number(config.pointBuy || config.flaws);
  expect(early.filter((rank) => rank > 2)).toEqual([]);
  expect(early.length).toBeLessThanOrEqual(allowed);
}

it.each(
  COMBINATIONS.map((switches, seed) => [SWITCHES.filter((name) => switches[name]).join() || "none", switches, seed]),
)("a random career keeps the budget and the gates, and undoes exactly: %s", async (_, switches, seed) => {
  const dice = fc.iterator(fc.nat(999), { minLength: Infinity });
  const property = fc.property(rulings, ancestries, dice, (options, ancestry, stream) => {
    const roll = (sides) => stream.next().value % sides;
    const oneOf = (items) => items[roll(items.length)];
    const config = v.parse(tiersSettings, { ...switches, ...options, facetList });
    const loans = [{ id: "l", name: "Ash", skill: "lore", mentorRank: 3, studentRank: 1, raises: 1 }];
    const career = new Career(tiersRules, config, { level: 1, traits: [ancestry], loans });
    const byLevel = [];
    for (let level = 1; level <= 20; level++) {
      let before = career.toLevel(level).replay();
      if (config.training) {
        career.record("tiers.trainer", { skill: oneOf(Object.keys(before.state.ranks)), rank: 4, name: "" });
        before = career.replay();
      }
      for (let turn = level === 1 ? 8 : roll(4); turn > 0; turn--) {
        const choice = oneOf(before.pending.filter(({ options }) => options.some(({ refusal }) => !refusal)));
        if (!choice) break;
        const { value } = oneOf(choice.options.filter(({ refusal }) => !refusal));
        career.choose(choice.id, value);
        if (roll(6) === 0) expect(career.undo().replay().state).toEqual(before.state);
        before = career.replay();
      }
      expect(before.problems).toEqual([]);
      checkBudget(config, ancestry, level, before.state);
      checkGates(config, ancestry, level, before.state);
      byLevel[level] = before.state.ranks;
    }
    const lower = 1 + roll(19);
    const { state } = career.toLevel(lower).replay();
    checkBudget(config, ancestry, lower, state);
    checkGates(config, ancestry, lower, state);
    expect(career.toLevel(20).replay().state.ranks).toEqual(byLevel[20]);
  });
  await fc.assert(property, { seed, numRuns: Number(process.env.CAREERS ?? 2), endOnFailure: true });
});

it("a jump answered in any order fits every level that it passed, with nothing to choose again", async () => {
  const levels = fc.integer({ min: 3, max: 20 });
  const property = fc.property(levels, fc.iterator(fc.nat(999), { minLength: Infinity }), (to, stream) => {
    const oneOf = (items) => items[stream.next().value % items.length];
    const config = v.parse(tiersSettings, {});
    const career = new Career(tiersRules, config, { level: 1, jump: { from: 1, to } });
    const owed = () => career.replay().pending.filter(({ optional }) => !optional);
    for (const level of [1, to]) {
      career.toLevel(level);
      // The first few open skills, so that tiers pile up against the gates.
      for (let choice; (choice = oneOf(owed()));) {
        career.choose(choice.id, oneOf(choice.options.filter(({ refusal }) => !refusal).slice(0, 2)).value);
      }
    }
    for (let level = to; level > 0; level--) {
      const { state, problems } = career.toLevel(level).replay();
      expect([add(Object.values(state.ranks)), owed(), problems]).toEqual([3 + Math.floor(level / 2), [], []]);
      checkGates(config, "dwarf", level, state);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 100, endOnFailure: true });
});

it("every proposal is accepted, and is complete but for a Changeling's flexible tier", async () => {
  const points = fc.dictionary(fc.constantFrom(...SKILLS), fc.integer({ min: -1, max: 12 }));
  const switches = fc.constantFrom(...COMBINATIONS.filter(({ facets }) => !facets));
  const property = fc.property(switches, rulings, ancestries, fc.integer({ min: 1, max: 20 }), points, (...given) => {
    const [options, ruled, ancestry, level, stored] = given;
    const config = v.parse(tiersSettings, { ...options, ...ruled });
    const facts = { level, traits: [ancestry], hasPoints: true };
    const proposal = proposeSpread(config, facts, stored);
    expect(reviewSpread(config, facts, proposal).refusal).toBeUndefined();
    const { state, problems } = new Career(tiersRules, config, facts).choose(firstChoiceId(config), proposal).replay();
    expect([state.active, state.ranks, problems]).toEqual([ancestry !== "changeling", proposal, []]);
    checkBudget(config, ancestry, level, state);
    checkGates(config, ancestry, level, state);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
