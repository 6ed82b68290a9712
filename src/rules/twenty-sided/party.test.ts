import { describe, expect, it } from "vitest";
import { addExperience, awardMilestone, awardsTo, readParty, takeLongRest, undoLatest } from "./party";

const DISCARD = { threshold: 25, overflow: "discard" };
const member = (uuid, skillBonus = 0, level = 1) => ({
  uuid,
  skillBonus,
  level,
  levelsOwed: 0,
  startingLevel: 0,
  skillBonusUnset: false,
});
const members = [0, 2, 3, 5].map((bonus) => member(`sb${bonus}`, bonus));
const empty = () => readParty({}).party;
const rests = (amounts, rules = DISCARD) =>
  amounts.reduce(
    (party, amount) => takeLongRest(amount ? addExperience(party, amount) : party, members, rules),
    empty(),
  );
const grades = (party) => members.flatMap(({ uuid }) => awardsTo(party, uuid).map((award) => award.grade));

describe("party experience", () => {
  it("pays out at the fifth of rests that add 4, 7, 3, 6 and 8", () => {
    const amounts = [4, 7, 3, 6, 8];
    expect([1, 2, 3, 4].map((count) => rests(amounts.slice(0, count)).total)).toEqual([4, 11, 14, 20]);
    expect(grades(rests(amounts.slice(0, 4)))).toEqual([]);
    expect(grades(rests(amounts))).toEqual([2, 3, 4, 5]);
    expect(rests(amounts)).toMatchObject({ total: 0, highest: 0, pending: 0 });
    expect(rests(amounts, { ...DISCARD, overflow: "carry" })).toMatchObject({ total: 3, highest: 0 });
  });

  it("pays at 25 exactly, and never between rests", () => {
    expect(grades(rests([24, 0]))).toEqual([]);
    expect(grades(addExperience(rests([24]), 5))).toEqual([]);
    expect(grades(rests([24, 1]))).toHaveLength(4);
  });

  it("gives low Grades for many small rests, and one Gem each for a huge one", () => {
    expect(grades(rests(Array(25).fill(1))).slice(0, 2)).toEqual([0, 1]);
    expect([grades(rests([50])), rests([50]).total]).toEqual([[5, 5, 5, 5], 0]);
  });

  it("undoes a payout, and gives the same award when it is earned again", () => {
    const paid = rests([6, 4, 9, 7]);
    const { party } = undoLatest(paid);
    expect([party, grades(party)]).toMatchObject([{ total: 19, highest: 9, pending: 7 }, []]);
    expect(awardsTo(takeLongRest(party, members, DISCARD), "sb2")).toEqual(awardsTo(paid, "sb2"));
    expect(grades(paid)[1]).toBe(4);
  });

  it.each([1.5, -1, NaN, "1", 1001])("refuses to add %j", (amount) => {
    expect(() => addExperience(empty(), amount)).toThrow("refusal");
  });
});

describe("party milestones", () => {
  it("gives nothing to a character at Level 20", () => {
    const party = awardMilestone(empty(), [member("young", 0, 3), member("old", 0, 20)]);
    expect([awardsTo(party, "young"), awardsTo(party, "old")]).toMatchObject([[{ level: 4 }], []]);
  });

  it("undoes the latest Milestone without touching later Experience", () => {
    const { party } = undoLatest(addExperience(awardMilestone(empty(), members), 2), "milestone");
    expect([party.pending, awardsTo(party, "sb0")]).toEqual([2, []]);
  });

  it("marks a damaged or newer record, so that it is not written over", () => {
    expect([{ log: 3 }, { version: 2 }, {}].map((stored) => readParty(stored).fault)).toEqual([
      "damaged",
      "newer",
      undefined,
    ]);
  });
});
