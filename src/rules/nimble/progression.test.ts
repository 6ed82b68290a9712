import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { Career } from "../progression/career";
import { earlierTiers, nativePointsOwed, proposePoints, proposeSpread, reviewSpread } from "./adoption";
import { mentoredRank } from "./borrowed";
import { keepFirstNames } from "./facets";
import { tiersRules } from "./progression";
import { tiersSettings } from "./settings";

const configOf = (options = {}) => v.parse(tiersSettings, { state: "on", ...options });
const hero = (options = {}, facts = {}) =>
  new Career(tiersRules, configOf(options), { level: 1, uuid: "me", ...facts });
const state = (career) => career.replay().state;
const ranks = (career) => Object.fromEntries(Object.entries(state(career).ranks).filter(([, rank]) => rank));
const total = (career) => Object.values(state(career).ranks).reduce((a, b) => a + b, 0);
const pending = (career, kind) => career.replay().pending.find(({ id }) => id.split(".")[1] === kind);
const refusal = (career, kind, skill) =>
  pending(career, kind).options.find(({ value }) => value === skill).refusal?.key;

function take(career, kind, ...skills) {
  for (const skill of skills) career.choose(pending(career, kind).id, skill);
  return career;
}
const started = (options?, facts?) => take(hero(options, facts), "start", "stealth", "finesse", "lore");

function answerAll(career) {
  for (let choice; (choice = career.replay().pending.find(({ optional }) => !optional));) {
    career.choose(choice.id, choice.options.find((option) => !option.refusal).value);
  }
  return career;
}

describe("tiers", () => {
  it.each([
    [1, 3],
    [2, 4],
    [3, 4],
    [7, 6],
    [13, 9],
    [20, 13],
  ])("level %i has %i tiers", (level, tiers) => {
    expect(total(answerAll(hero({}, { level })))).toBe(tiers);
  });

  it("holds increases and swaps to the gates", () => {
    const career = started().toLevel(2);
    expect(refusal(career, "increase", "stealth")).toBe("tiers.refusal.gate");
    take(career, "increase", "might").toLevel(3);
    expect(refusal(career, "down", "arcana")).toBe("tiers.refusal.floor");
    take(career, "down", "lore");
    expect(ranks(career).lore).toBe(1);
    expect(refusal(career, "up", "lore")).toBe("tiers.refusal.same");
    take(career, "up", "stealth").toLevel(4);
    expect(ranks(career)).toEqual({ stealth: 2, finesse: 1, might: 1 });
    expect(refusal(career, "increase", "stealth")).toBe("tiers.refusal.gate");
  });

  it("offers nine swaps, each lapsing with its level", () => {
    const career = started();
    const levels = Array.from({ length: 20 }, (_, at) => pending(career.toLevel(at + 1), "down")?.level);
    expect(levels.filter(Boolean)).toEqual([3, 5, 7, 9, 11, 13, 15, 17, 19]);
    take(career.toLevel(3), "down", "lore").toLevel(4);
    expect([pending(career, "up"), career.replay().problems, ranks(career).lore]).toEqual([undefined, [], 1]);
  });

  it("spends a kept increase under the gates of its own day, and takes it back with that level", () => {
    const career = started().toLevel(4).choose("tiers.increase.4", "stealth");
    career.toLevel(7).choose("tiers.increase.2", "stealth");
    expect(ranks(career).stealth).toBe(3);
    expect([ranks(career.toLevel(6)).stealth, state(career).banked, career.replay().problems]).toEqual([2, 2, []]);
    expect(ranks(career.toLevel(7)).stealth).toBe(3);
  });

  it("holds an increase that a jump earned to its own level, unless it is kept past the jump", () => {
    const career = started({}, { jump: { from: 1, to: 7 } }).toLevel(7);
    expect(refusal(career, "increase", "stealth")).toBe("tiers.refusal.gate");
    career.choose("tiers.increase.4", "stealth");
    expect(() => career.choose("tiers.increase.6", "stealth")).toThrow("tiers.refusal.gate");
    career.toLevel(8).choose("tiers.increase.2", "stealth");
    expect([8, 7, 4, 3].map((level) => ranks(career.toLevel(level)).stealth)).toEqual([3, 2, 2, 1]);
  });

  it("leaves a hero made at a high level what still fits after losing levels", () => {
    const career = take(started({}, { level: 8 }), "increase", "stealth", "stealth", "lore", "might");
    expect(ranks(career.toLevel(6))).toEqual({ stealth: 2, finesse: 1, lore: 2 });
    expect(career.replay().problems).toEqual([]);
  });

  it("keeps native points until a spread is complete, and tiers from then on", () => {
    const career = take(started({}, { level: 6, hasPoints: true }), "increase", "stealth", "lore");
    expect(state(career).active).toBe(false);
    expect(state(take(career, "increase", "might")).active).toBe(true);
    expect(state(career.toLevel(10)).active).toBe(true);
    expect(state(career.toLevel(6).undo()).active).toBe(false);
  });

  it("suspends an answer that a later gate forbids, and restores it", () => {
    const career = take(started().toLevel(4), "increase", "stealth", "lore");
    career.config = configOf({ gateLevels: { expert: 5 } });
    expect([ranks(career).stealth, career.replay().problems.length]).toEqual([1, 2]);
    career.config = configOf();
    expect([ranks(career).stealth, career.replay().problems.length]).toEqual([2, 0]);
  });

  it("gives the GM's rewards as a flat bonus or an increase", () => {
    const career = started().record("tiers.adjust", { skill: "lore", amount: 1 });
    take(career.record("tiers.adjust", { skill: "", amount: 1 }), "bonus", "might");
    expect([state(career).flat.lore, ranks(career).might]).toEqual([1, 1]);
  });

  it("keeps a retraining to the way of advancing that it was made under", () => {
    const career = started().record("tiers.retrain", { down: "lore", up: "might" }, { mode: "picks" });
    career.config = configOf({ pointBuy: true });
    expect([ranks(take(career, "buy", "lore")), career.replay().problems]).toEqual([{ lore: 1 }, []]);
    career.config = configOf();
    expect(ranks(career)).toEqual({ stealth: 1, finesse: 1, might: 1 });
  });

  it("leaves a Changeling's tier on its skill when a later change of form named a Facet", () => {
    const career = take(
      started({}, { traits: [configOf().ancestries.find(({ flexible }) => flexible).matches[0]] }),
      "flexible",
      "might",
    );
    career.record("tiers.form", "perception").record("tiers.form", "facet:bold");
    expect(state(career).tiers.perception.rank).toBe(1);
  });

  it("retrains one swap, and reports one that cannot stand", () => {
    const career = started().record("tiers.retrain", { down: "lore", up: "might" });
    career.record("tiers.retrain", { down: "finesse", up: "stealth" });
    expect(ranks(career)).toEqual({ stealth: 1, finesse: 1, might: 1 });
    expect(career.replay().problems.map(({ reason }) => reason.key)).toEqual(["tiers.refusal.gate"]);
  });

  it.each(["form", "retrain", "adjust", "trainer", "lend", "tutor", "leave", "facet"])(
    "reports an unreadable %s",
    (name) => {
      const options = { mentoring: true, facets: name === "facet" };
      const career = answerAll(hero(options, { traits: ["changeling"] }).record("tiers.facet", bold));
      expect(career.record(`tiers.${name}`, 7.5).replay().problems).toHaveLength(1);
    },
  );
});

describe("ancestries", () => {
  it("lets a Halfling start Expert in Stealth", () => {
    const halfling = () => hero({}, { traits: ["elusive"] });
    const expert = take(halfling(), "start", "stealth", "finesse");
    expect(refusal(expert, "start", "stealth")).toBe("tiers.refusal.notUntrained");
    expect(ranks(take(expert, "start", "insight"))).toEqual({ stealth: 2, finesse: 1, insight: 1 });
    const broad = take(halfling(), "start", "lore", "finesse", "insight");
    expect(ranks(broad)).toEqual({ stealth: 1, lore: 1, finesse: 1, insight: 1 });
    expect(refusal(broad.toLevel(3), "down", "stealth")).toBe("tiers.refusal.gift");
    take(broad.toLevel(2), "increase", "stealth");
    expect(refusal(broad.toLevel(4), "increase", "stealth")).toBe("tiers.refusal.gate");
  });

  it("gives a Half-Giant Expert Might and the one Flaw", () => {
    const career = hero({ flaws: true }, { traits: ["strength-of-stone"] });
    expect(["might", "finesse"].map((skill) => refusal(career, "start", skill))).not.toContain(undefined);
    expect(pending(career, "flaw")).toBeUndefined();
    expect([ranks(answerAll(career)).might, ranks(career).finesse, total(career)]).toEqual([2, -1, 4]);
    expect(total(answerAll(hero({ halfGiantFlaw: "onlyWithFlaws" }, { traits: ["half-giant"] })))).toBe(5);
  });

  it("gives a Human five different Trained skills", () => {
    const career = answerAll(hero({ gates: "off" }, { traits: ["gMJvC5XPYlun1NT3", "renamed"] }));
    expect(Object.values(ranks(career))).toEqual([1, 1, 1, 1, 1]);
    expect(total(answerAll(career.toLevel(6)))).toBe(8);
  });

  it("holds the Changeling's tier to the gates, and idles it without room", () => {
    const career = take(hero({}, { traits: ["changeling"] }), "start", "influence", "lore", "might");
    expect(refusal(career, "flexible", "influence")).toBe("tiers.refusal.gate");
    take(take(career, "flexible", "arcana").toLevel(2), "increase", "arcana");
    expect(state(career).tiers.arcana).toMatchObject({ rank: 1, flexible: "idle" });
    career.toLevel(3).record("tiers.form", "influence");
    expect(state(career).tiers.influence).toMatchObject({ rank: 2, permanentRank: 1, flexible: "active" });
    career.toLevel(1).config = configOf({ flexIgnoresGates: true });
    expect(state(career).tiers.influence.rank).toBe(2);
  });
});

describe("Flaws", () => {
  it("trades a Flaw for an early Expert, which stays when the Flaw is bought off", () => {
    const career = take(hero({ flaws: true }), "start", "arcana", "lore", "insight");
    expect(refusal(career, "flaw", "lore")).toBe("tiers.refusal.notUntrained");
    take(take(career, "flaw", "might"), "reward", "arcana");
    expect(ranks(career)).toEqual({ arcana: 2, lore: 1, insight: 1, might: -1 });
    expect(ranks(take(career.toLevel(2), "increase", "might"))).toEqual({ arcana: 2, lore: 1, insight: 1 });
  });

  it("gives a Halfling two Experts and never a Master", () => {
    const career = take(hero({ flaws: true }, { traits: ["elusive"] }), "start", "stealth", "finesse", "insight");
    expect(refusal(take(career, "flaw", "might"), "reward", "stealth")).toBe("tiers.refusal.notTrained");
    expect(ranks(take(career, "reward", "finesse"))).toEqual({ stealth: 2, finesse: 2, insight: 1, might: -1 });
  });

  it("is not offered after creation", () => {
    expect(pending(started({ flaws: true }).toLevel(2), "flaw")).toBeUndefined();
  });
});

describe("training", () => {
  it("banks increases until a trainer is confirmed, one step each", () => {
    const career = take(hero({ training: true }), "start", "stealth", "finesse", "might").toLevel(4);
    expect([state(career).banked, pending(career, "increase").optional]).toEqual([2, true]);
    const villager = { skill: "lore", rank: 1, name: "Villager" };
    take(career.record("tiers.trainer", villager), "increase", "lore");
    expect([ranks(career).lore, state(career).banked, state(career).trainers]).toEqual([1, 1, []]);
    expect(refusal(career.record("tiers.trainer", villager), "increase", "lore")).toBe("tiers.refusal.trainer.2");
  });

  it("does not ask for a trainer after the fact", () => {
    const career = take(started().toLevel(2), "increase", "might");
    career.config = configOf({ training: true });
    expect([ranks(career).might, career.replay().problems]).toEqual([1, []]);
  });

  it.each([false, true])("needs none to trade skill points for tiers one at a time (point buy: %s)", (pointBuy) => {
    const career = hero({ training: true, pointBuy }, { level: 6, hasPoints: true });
    take(career, pointBuy ? "buy" : "start", "stealth", "finesse", "lore");
    expect(state(career).active).toBe(false);
    expect(state(answerAll(career))).toMatchObject({ active: true, banked: 0 });
    expect(refusal(career.toLevel(8), pointBuy ? "buy" : "increase", "might")).toBe("tiers.refusal.trainer.1");
  });

  it("needs none for the starting points", () => {
    const career = answerAll(hero({ training: true, pointBuy: true }, { level: 4 }));
    expect(state(career).points).toBe(3);
  });
});

describe("mentoring", () => {
  const loan = (mentorRank) => ({ id: "l", name: "Ash", skill: "lore", mentorRank, studentRank: 1, raises: 1 });

  it.each([
    [1, 3, 2],
    [2, 2, 2],
    [-1, 1, 0],
    [3, 1, 3],
    [-1, 0, -1],
  ])("lifts a student of rank %i with a mentor of rank %i to %i", (student, mentor, rank) => {
    expect(mentoredRank(student, mentor)).toBe(rank);
  });

  it("ignores gates by default and never stacks", () => {
    const lore = (options) => state(started(options, { loans: [loan(3), loan(4)] })).tiers.lore;
    expect(lore({ mentoring: true })).toMatchObject({ rank: 2, permanentRank: 1, mentor: "Ash" });
    expect(lore({ mentoring: true, mentorObeysGates: true }).rank).toBe(1);
    expect(lore({}).rank).toBe(1);
  });

  it("teaches the tier as a trainer, and is then over for good", () => {
    const career = started({ mentoring: true, training: true }, { loans: [loan(3)] });
    take(career.toLevel(2), "increase", "lore");
    expect([state(career).tiers.lore.rank, state(career).loans]).toEqual([2, []]);
    expect(state(career.record("tiers.retrain", { down: "lore", up: "might" })).tiers.lore.rank).toBe(1);
    career.facts = { level: 2 };
    expect(career.replay().problems).toEqual([]);
  });

  it("lends nothing from a copy of the mentor or to a copy of the student", () => {
    const terms = { student: "me", skill: "lore", studentRank: 1, raises: 1 };
    const career = started({ mentoring: true })
      .record("tiers.lend", { ...terms, student: "you", mentor: "me" })
      .record("tiers.tutor", { ...terms, name: "Sage", mentorRank: 4 });
    expect([!!state(career).lends, state(career).tiers.lore.rank]).toEqual([true, 2]);
    career.facts = { level: 1, uuid: "copy" };
    expect([!!state(career).lends, state(career).tiers.lore.rank]).toEqual([false, 1]);
  });
});

describe("point buy", () => {
  const buyer = (options = {}, facts = {}) => hero({ pointBuy: true, ...options }, facts);
  const budgets = (options) =>
    Array.from({ length: 20 }, (_, at) => state(buyer(options, { level: at + 1 })).points).join(" ");

  it("follows the level-by-level budget", () => {
    expect(budgets({})).toBe("4 5 6 7 8 9 10 11 12 14 16 18 20 22 24 26 28 30 32 34");
    expect(budgets({ doubleFrom: 11 })).toBe("4 5 6 7 8 9 10 11 12 13 15 17 19 21 23 25 27 29 31 33");
  });

  it.each(["444111", "333332", "3222222222"])("affords the spread %s with one point to spare", (spread) => {
    for (const [doubleFrom, left] of [
      [10, 1],
      [11, 0],
    ]) {
      const career = buyer({ doubleFrom }, { level: 20 });
      const skills = Object.keys(state(career).ranks);
      [...spread].forEach((rank, at) => take(career, "buy", ...Array(Number(rank)).fill(skills[at])));
      expect(state(career).points).toBe(left);
    }
  });

  it("refunds each step's own cost", () => {
    const career = take(buyer({ unlearn: "anyTime" }, { level: 7 }), "buy", "lore", "lore", "lore", "lore");
    expect([0, 1, 2, 3].map(() => state(take(career, "unlearn", "lore")).points)).toEqual([4, 7, 9, 10]);
  });

  it("unlearns one step on each odd level by default", () => {
    const career = take(buyer(), "buy", "lore", "lore", "might");
    expect([pending(career, "unlearn"), pending(career.toLevel(2), "unlearn")]).toEqual([undefined, undefined]);
    expect(pending(take(career.toLevel(3), "unlearn", "lore"), "unlearn")).toBeUndefined();
  });

  it.each([
    [3, 3, false],
    [4, 7, false],
    [3, 2, true],
    [4, 6, true],
  ])("first reaches rank %i at level %i (Flaw: %s)", (rank, level, flawed) => {
    const career = buyer({ flaws: true });
    if (flawed) take(career, "flaw", "might");
    take(career.toLevel(level - 1), "buy", ...Array(rank - 1).fill("lore"));
    expect(refusal(career, "buy", "lore")).toBe("tiers.refusal.cost");
    expect(ranks(take(career.toLevel(level), "buy", "lore")).lore).toBe(rank);
  });

  it("makes ancestry tiers the free lowest steps", () => {
    expect(state(take(buyer({}, { traits: ["elusive"] }), "buy", "stealth")).points).toBe(2);
    expect(state(take(buyer({}, { traits: ["half-giant"] }), "buy", "might"))).toMatchObject({ points: 1 });
    const human = take(buyer({}, { traits: ["human"] }), "extra", "lore", "might");
    expect(state(take(human.toLevel(3), "unlearn", "lore")).points).toBe(7);
  });

  it("allows one starting Expert when gates are forced on", () => {
    const career = take(buyer({ gates: "on", startingPoints: 6 }), "buy", "lore", "lore", "might");
    expect(refusal(career, "buy", "might")).toBe("tiers.refusal.gate");
    expect(ranks(career.toLevel(2)).lore).toBe(2);
  });

  it("keeps what is still affordable of a jump's purchases when a level is lost", () => {
    const career = take(buyer({}, { jump: { from: 1, to: 5 } }), "buy", "lore", "lore", "might");
    take(career.toLevel(5), "buy", "lore", "arcana");
    expect([ranks(career.toLevel(4)), career.replay().problems]).toEqual([{ lore: 3, might: 1 }, []]);
    expect([state(career.toLevel(3)).points, pending(career, "buy").optional]).toEqual([1, true]);
    expect(ranks(career.toLevel(1))).toEqual({ lore: 2, might: 1 });
  });

  it("stops asking while points are being saved", () => {
    const career = take(buyer({}, { hasPoints: true }), "buy", "lore");
    expect(state(career).active).toBe(false);
    expect([pending(take(career, "buy", "hold"), "buy").optional, state(career).active]).toEqual([true, true]);
    expect(pending(career.toLevel(2), "buy").optional).toBe(false);
  });
});

const bold = { key: "bold", name: "Bold", stat: "none", skill: "none" };

describe("Facets", () => {
  const facetList = [{ name: "Bold" }, { name: "Sly", skill: "stealth" }, { name: "Wise" }];
  const faceted = (options = {}, facts = {}) => hero({ facets: true, facetList, ...options }, facts);

  it("banks what has nowhere to go", () => {
    expect(state(answerAll(faceted({}, { level: 20 })))).toMatchObject({ banked: 1 });
    expect(total(answerAll(faceted({ fifthTier: true }, { level: 20 })))).toBe(13);
    expect(state(faceted({ increaseEvery: 4 }, { level: 20 })).banked).toBe(5);
  });

  it("starts Trained, never falls below it, and takes an ancestry's tier only where mapped", () => {
    expect(Object.values(ranks(faceted({}, { traits: ["orc"] })))).toEqual([1, 1, 1]);
    expect(Object.values(ranks(faceted({}, { traits: ["halfling"] })))).toEqual([1, 2, 1]);
    expect(refusal(faceted({}, { level: 3 }), "down", "facet:bold")).toBe("tiers.refusal.floor");
  });

  it.each([{ facets: true, facetList }, { pointBuy: true }])("leaves the earlier picks alone under %o", (options) => {
    const career = answerAll(hero({}, { level: 8 }));
    const picked = ranks(career);
    career.config = configOf(options);
    expect([career.replay().problems, answerAll(career).replay().problems]).toEqual([[], []]);
    career.config = configOf();
    expect([ranks(career), career.replay().problems]).toEqual([picked, []]);
  });

  it.each([
    ["renamed", ["Brave", "Sly", "Wise"], { "facet:bold": 2, "facet:sly": 1, "facet:wise": 1 }],
    ["reordered", ["Sly", "Bold", "Wise"], { "facet:bold": 2, "facet:sly": 1, "facet:wise": 1 }],
    ["removed", ["Sly", "Wise"], { "facet:sly": 1, "facet:wise": 1 }],
  ])("gives a tier to no other Facet when a listed one is %s", (_, names, expected) => {
    const career = take(faceted({}, { level: 4 }), "increase", "facet:bold");
    const edited = configOf({ facets: true, facetList: names.map((name) => ({ name })) });
    career.config = { ...edited, facetList: keepFirstNames(career.config.facetList, edited.facetList) };
    expect(ranks(career)).toEqual(expected);
  });

  it("starts a new Facet afresh under a name that another gave up", () => {
    const listOf = (...rows) => configOf({ facetList: rows }).facetList;
    const brave = { name: "Brave", firstName: "Bold" };
    const facetList = keepFirstNames(listOf(brave), listOf(brave, { name: "Bold" }));
    expect(state(faceted({ facetList })).facets.map(({ name }) => name)).toEqual(["Brave", "Bold"]);
  });

  it("keeps a tier through a change of name", () => {
    const career = take(hero({ facets: true }, { level: 4 }).record("tiers.facet", bold), "increase", "bold");
    expect(state(career.record("tiers.facet", { ...bold, name: "Brave" }))).toMatchObject({
      ranks: { bold: 2 },
      facets: [{ name: "Brave" }],
    });
  });
});

describe("adoption", () => {
  const points = { finesse: 5, stealth: 3, lore: 1 };

  it("proposes six tiers, capped at Expert, for nine points at level 6", () => {
    const proposal = proposeSpread(configOf(), { level: 6 }, points, { might: 2 });
    const career = hero({}, { level: 6, hasPoints: true }).choose("tiers.start.1", proposal);
    expect(ranks(career)).toEqual({ finesse: 2, stealth: 2, lore: 2 });
    expect([state(career).active, career.replay().pending, career.replay().problems]).toEqual([true, [], []]);
    expect(
      career
        .toLevel(8)
        .replay()
        .pending.map(({ id }) => id),
    ).toEqual(["tiers.increase.8"]);
    expect([state(career.toLevel(5)).active, career.replay().problems]).toEqual([false, []]);
    expect(pending(career, "start").id).toBe("tiers.start.1");
    expect(state(career.toLevel(6)).active).toBe(true);
  });

  it("proposes the tiers and the Flaw of a lost baseline again", () => {
    const spread = { arcana: 2, lore: 2, insight: 1, might: -1 };
    const career = hero({ flaws: true }, { level: 3 }).choose("tiers.start.1", spread).toLevel(2);
    const earlier = earlierTiers(career.config, career.facts, career.ledger);
    const proposal = proposeSpread(career.config, career.facts, earlier);
    expect(proposal).toMatchObject({ arcana: 2, lore: 1, insight: 1, might: -1 });
  });

  it("gives what the gates leave over to the best stat", () => {
    expect(proposeSpread(configOf(), { level: 1 }, { lore: 3, arcana: 1 }, { might: 2 })).toMatchObject({
      lore: 1,
      arcana: 1,
      might: 1,
    });
  });

  it("refuses an illegal baseline, and asks for what a short one leaves", () => {
    const career = hero({}, { level: 6, hasPoints: true });
    expect(() => career.choose("tiers.start.1", { lore: 3 })).toThrow("tiers.refusal.gate");
    career.choose("tiers.start.1", { lore: 2, might: 2, arcana: 1 });
    expect([state(career).active, state(career).banked]).toEqual([false, 1]);
    expect([state(answerAll(career)).active, total(career)]).toEqual([true, 6]);
  });

  it.each([
    [3, { lore: 2, might: 2 }, undefined],
    [13, { lore: 4, might: 4, arcana: 1 }, undefined],
    [6, { lore: 3, might: 3 }, "tiers.refusal.gate"],
    [3, { lore: 2, might: 2, arcana: 1 }, "tiers.refusal.budget"],
    [3, { lore: 2 }, "tiers.refusal.unplaced"],
    [3, { lore: -1 }, "tiers.refusal.tooLow"],
    [3, { cooking: 1 }, "tiers.refusal.unknown"],
  ])("judges a spread at level %i: %o", (level, spread, key) => {
    expect(reviewSpread(configOf(), { level }, spread).refusal?.key).toBe(key);
  });

  it("accepts a Flaw with its early Expert", () => {
    const spread = { arcana: 2, lore: 1, insight: 1, might: -1 };
    expect(reviewSpread(configOf({ flaws: true }), { level: 1 }, spread)).toMatchObject({
      left: 0,
      refusal: undefined,
    });
  });

  it("owes the points of the levels gained under tiers, placed where the tiers were", () => {
    expect([nativePointsOwed(8, points), nativePointsOwed(1, {}), nativePointsOwed(2, points)]).toEqual([2, 4, 0]);
    const added = proposePoints(3, { lore: 2, might: 4 }, { lore: 1, might: 0 }, { lore: 2, might: 11 });
    expect(added).toEqual({ lore: 2, might: 1 });
  });
});
