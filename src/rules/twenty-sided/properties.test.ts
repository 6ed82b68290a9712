import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { classesWith, Hero } from "../../../tests/twenty-sided/career";
import { latestSave } from "../progression/draft";
import { ledgerOf } from "../progression/ledger";
import { standingOf } from "./awards";
import { addExperience, awardByHand, awardMilestone, awardsTo, readParty, takeLongRest, undoLatest } from "./party";

const features = (prefix) =>
  [1, 1, 2, 3, 4].map((level, index) => ({ name: `${index % 2 ? "Shared" : prefix} ${index}`, level }));
const classes = classesWith({
  Warrior: { hitDie: 10, tags: ["Fighter", "Expert"], optionLevels: [2, 3, 5, 10, 11] },
  Arcanist: { features: features("Spell") },
  Bard: { features: features("Song") },
}).filter(({ name }) => ["Warrior", "Arcanist", "Bard"].includes(name));

const member = { uuid: "hero", level: 1, levelsOwed: 0, startingLevel: 0, skillBonus: 0, skillBonusUnset: false };
const SEEDED = { seed: 20, numRuns: 60 };

describe("any sequence", () => {
  it("of points and rests loses no Experience when overflow carries, and undoes step by step", async () => {
    await fc.assert(
      fc.property(fc.array(fc.integer({ min: -10, max: 30 }), { maxLength: 40 }), (steps) => {
        const parties = [readParty({}).party];
        for (const amount of steps) {
          const last = parties.at(-1);
          const next =
            amount > 0
              ? addExperience(last, amount)
              : takeLongRest(last, [member], { threshold: 25, overflow: "carry" });
          if (next !== last) parties.push(next);
        }
        const end = parties.at(-1);
        const awards = awardsTo(end, "hero");
        expect(end.total + end.pending + 25 * awards.length).toBe(
          steps.reduce((total, amount) => total + Math.max(0, amount), 0),
        );
        expect(new Set(awards.map(({ id }) => id)).size).toBe(awards.length);
        expect(parties.slice(1).map((party) => undoLatest(party).party)).toEqual(parties.slice(0, -1));
      }),
      SEEDED,
    );
  });

  it("of awards, choices and undos gives a legal character, who claims nothing twice", async () => {
    const kinds = fc.constantFrom(
      "milestone",
      "gem",
      "option",
      "undo",
      "choose",
      "choose",
      "choose",
      "choose",
      "choose",
      "choose",
    );
    await fc.assert(
      fc.property(fc.array(fc.tuple(kinds, fc.nat()), { minLength: 40, maxLength: 120 }), (steps) => {
        const hero = new Hero({ mainClass: "Warrior", intuition: 5 }, { classes });
        let { party } = readParty({});
        for (const [kind, seed] of steps) {
          const self = { ...member, level: hero.facts.level };
          const open = hero.replay().pending.filter(({ options }) => options.some(({ refusal }) => !refusal));
          const choice = open[seed % open.length];
          if (kind === "milestone" && self.level < 20) party = awardMilestone(party, [self]);
          else if (kind === "gem" || kind === "option") party = awardByHand(party, kind, self);
          else if (kind === "undo" && latestSave(hero.ledger).length > 0) hero.undo();
          else if (choice?.dice)
            hero.roll(
              choice.id,
              choice.dice.map((_, index) => 1 + ((seed >> index) % 10)),
            );
          else if (choice) {
            const legal = choice.options.filter(({ refusal }) => !refusal);
            hero.choose(choice.id, legal[(seed >> 8) % legal.length].value);
          }
          hero.facts = { ...hero.facts, ...standingOf(hero.ledger, awardsTo(party, "hero"), {}, 0) };
        }

        const { state, problems } = hero.replay();
        const given = (kind) => party.log.filter((event) => event.kind === kind).length;
        const gemPicks = state.levels.filter(({ picks }) => picks.includes("gem")).length;
        const taken = state.features.filter(({ source }) => source === "option").map(({ name }) => name);
        expect([problems, state.level]).toEqual([[], given("milestone")]);
        expect(state.gems.length + hero.owed.filter((id) => id.includes(".gem.")).length).toBe(given("gem") + gemPicks);
        expect(new Set(state.grants.map(({ key }) => key)).size).toBe(state.grants.length);
        expect(new Set(taken).size).toBe(taken.length);
        expect(state.multiclasses.length).toBeLessThanOrEqual(state.level >= 10 ? 2 : 1);
        for (const { options } of state.multiclasses) expect(options).toBeLessThanOrEqual(state.level);
      }),
      SEEDED,
    );
  });

  it("of edits to stored values leaves a character who can be read", async () => {
    const played = new Hero({ level: 3, startingLevel: 1, mainClass: "Warrior" }, { classes })
      .dice("gold", 90)
      .multiclass("Bard", "Song 0");
    played
      .pick("level1.pick1", "gem")
      .dice("level1.gem.grade", 9)
      .pick("level1.gem.tag", "expert")
      .dice("level1.gem.table", 3);
    played
      .pick("level1.gem.keep", "1 Gem of Primordial Ruin")
      .pick("level2.pick1", "heroic")
      .pick("level3.pick1", "feat")
      .pick("level3.feat", "Tough");
    const { entries } = played.ledger;
    await fc.assert(
      fc.property(
        fc.nat(entries.length - 1),
        fc.jsonValue(),
        fc.dictionary(fc.constantFrom("picks", "die", "rows", "offered"), fc.jsonValue()),
        (index, value, inputs) => {
          played.ledger = ledgerOf(entries.with(index, { ...entries[index], value, inputs }));
          expect(played.state.gems.length).toBeLessThanOrEqual(1);
        },
      ),
      { ...SEEDED, numRuns: 300 },
    );
  });
});
