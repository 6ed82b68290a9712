import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { range, sum } from "../../numbers";
import { partyProgress, treasureDrift } from "./treasure";
import { levelTreasure } from "./treasure-table";

const FULL = { plan: "full", currencyShare: 75, driftThreshold: 25 };
const under = (plan) => ({ ...FULL, plan });
const quota = (list) => list.map(({ count, level }) => `${count}×${level}`).join(" ");

describe("what to hand out", () => {
  test("for four characters", () => {
    const column = (key) =>
      range(1, 20)
        .map((level) => levelTreasure(level, 4, FULL)[key])
        .join(" ");
    expect(column("tracked")).toBe(
      "175 300 500 850 1350 2000 2900 4000 5700 8000 11500 16500 25000 36500 54500 82500 128000 208000 355000 490000",
    );
    expect(column("currency")).toBe(
      "40 70 120 200 320 500 720 1000 1400 2000 2800 4000 6000 9000 13000 20000 30000 48000 80000 140000",
    );
  });

  test("a fifth character adds a quarter of the currency, rounded up", () => {
    for (const level of range(1, 20)) {
      expect(levelTreasure(level, 5, FULL).currency).toBe(Math.ceil(levelTreasure(level, 4, FULL).currency * 1.25));
    }
  });

  test.each([
    [1, 4, "2×2 2×1", "2×2 3×1"],
    [2, 4, "2×3 2×2", "2×3 2×2 2×1"],
    [19, 4, "2×20 2×19", "2×20 2×19 2×18"],
    [20, 4, "4×20", "4×20 2×19"],
    [5, 6, "3×6 3×5", "4×6 4×5 2×4"],
    [5, 3, "1×6 2×5", "1×6 1×5 2×4"],
  ])("items at level %i for %i characters", (level, size, permanent, consumables) => {
    const treasure = levelTreasure(level, size, FULL);
    expect([quota(treasure.permanent), quota(treasure.consumables)]).toEqual([permanent, consumables]);
  });

  test("six characters of level 5 get 480 gp in currency", () => {
    expect(levelTreasure(5, 6, FULL).currency).toBe(480);
  });

  test.each([
    ["currencyAndConsumables", 320, "2×6 2×5 2×4"],
    ["currencyOnly", 320, ""],
    ["none", 0, ""],
  ])("the plan %s has no permanent items", (plan, gp, consumables) => {
    const treasure = levelTreasure(5, 4, under(plan));
    expect([treasure.tracked, treasure.currency, treasure.permanent, quota(treasure.consumables)]).toEqual([
      gp,
      gp,
      [],
      consumables,
    ]);
  });

  test.each(["full", "none"])("level 0 has 10 gp for each character under the plan %s", (plan) => {
    expect(levelTreasure(0, 5, under(plan))).toMatchObject({ tracked: 50, currency: 37.5 });
  });

  test("refuses a level outside the table and an empty party", () => {
    expect(() => levelTreasure(21, 4, FULL)).toThrow("partyLevel");
    expect(() => levelTreasure(1, 0, FULL)).toThrow("partySize");
  });
});

describe("drift", () => {
  const HALFWAY = { startLevel: 1, partyLevel: 3, partySize: 4, progress: 0.5 };
  const drift = (awards, rules = FULL, campaign = {}) => treasureDrift({ ...HALFWAY, ...campaign, awards }, rules);
  const item = (gp, level = 2) => ({ gp, level, kind: "permanent" });

  test.each([
    [1000, 37.9, true, -275],
    [800, 10.3, false, -75],
    [906.25, 25, false, -181.25],
    [906.26, 25, true, -181.26],
    [500, -31, true, 225],
  ])("%d gp against 725", (gp, percent, flagged, correction) => {
    expect(drift([item(gp)])).toMatchObject({ expected: 725, awarded: gp, drift: percent, flagged, correction });
  });

  test("is not reported while nothing is expected", () => {
    expect(drift([item(90, 1)], FULL, { partyLevel: 1, progress: 0 })).toMatchObject({
      awarded: 90,
      drift: null,
      flagged: false,
    });
    expect(drift([item(90)], under("none"))).toMatchObject({ expected: 0, awarded: 0, drift: null });
  });

  test("follows only currency where the plan promises no more", () => {
    const awards = [item(500), { gp: 170, level: 3, kind: "currency" }];
    expect(drift(awards, under("currencyAndConsumables"))).toMatchObject({ expected: 170, awarded: 170, drift: 0 });
  });

  test("leaves out levels before the start, and keeps what a party found before losing a level", () => {
    expect(drift([item(99, 1), item(7, 4)], FULL, { startLevel: 2, partySize: 6 })).toMatchObject({
      expected: 825,
      awarded: 7,
    });
  });

  test("handing out the correction removes it", async () => {
    const awards = fc.array(
      fc.record({
        gp: fc.integer({ min: 1, max: 9999 }).map((cp) => cp / 100),
        level: fc.nat(3),
        kind: fc.constant("currency"),
      }),
      { maxLength: 4 },
    );
    const campaigns = fc.record({
      startLevel: fc.nat(3),
      partyLevel: fc.integer({ min: 4, max: 20 }),
      partySize: fc.integer({ min: 1, max: 8 }),
      progress: fc.double({ min: 0, max: 1, noNaN: true }),
    });
    const property = fc.property(awards, campaigns, (given, campaign) => {
      const before = drift(given, FULL, campaign);
      expect(sum(before.levels.map(({ awarded }) => awarded))).toBeCloseTo(before.awarded);
      expect(drift([...given, item(before.correction, campaign.partyLevel)], FULL, campaign)).toMatchObject({
        drift: 0,
        flagged: false,
      });
    });
    await fc.assert(property, { seed: 3 });
  });

  test("progress is the characters' mean standing within the party's level", () => {
    expect([[3.25, 3.75], [2.9, 2.9, 3], [4.2, 4.2, 3.9], []].map((standings) => partyProgress(3, standings))).toEqual([
      0.5, 0, 1, 0,
    ]);
  });
});
