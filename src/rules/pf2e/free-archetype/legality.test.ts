import * as fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { Career } from "../../progression/career";
import { fallsShort } from "./aptitude";
import { Catalogue } from "./catalogue";
import { listedFeats, pageLink } from "./dedication";
import { judge } from "./legality";
import { freeArchetypeRules, slotLevels } from "./rules";
import { freeArchetypeSettings } from "./settings";

const feat = (name, level, prerequisites = [], more = {}) => ({
  name,
  level,
  prerequisites,
  category: "class",
  traits: ["archetype"],
  ...more,
});
const dedication = (name, more = {}) =>
  feat(`${name} Dedication`, 2, [], { traits: ["archetype", "dedication"], ...more });

const [pirate, wizard, mauler] = ["Pirate", "Wizard", "Mauler"].map((name) => dedication(name));
const rope = feat("Rope Runner", 2, ["Pirate Dedication"]);
const plank = feat("Walk the Plank", 4, ["Rope Runner"]);
const shanty = feat("Shanty", 2, ["Pirate Dedication"], { category: "skill", traits: ["archetype", "skill"] });
const flattery = feat("Cutting Flattery", 4, ["Wizard or Pirate Dedication"]);
const orphan = feat("Orphan", 2);
const slam = feat("Slam Down", 4, [], { traits: ["fighter"] });
const catalogue = new Catalogue([pirate, wizard, mauler, rope, plank, shanty, flattery, orphan]);

const free = (level) => ({ level, free: true });
const ordinary = (level) => ({ level, free: false });
const SHARED = { scope: "single", archetypes: ["Pirate"] };

function verdict(wanted, slot, held = [], settings = {}, exceptions = []) {
  const owned = held.map(([one, slot]) => ({ ...one, slot }));
  return judge(wanted, slot, { config: v.parse(freeArchetypeSettings, settings), catalogue, owned, exceptions });
}
const fault = (...args) => verdict(...args).refusal?.fault;

describe("free slots", () => {
  test("come at even levels", () => {
    expect([0, 1, 2, 7, 20].map((level) => slotLevels(level).length)).toEqual([0, 0, 1, 3, 10]);
  });

  test("may stay empty, and survive junk exceptions", () => {
    const career = new Career(freeArchetypeRules, v.parse(freeArchetypeSettings, {}), { level: 7, filled: [4] });
    const { pending, problems, state } = career.record("exception", 7).replay();
    expect(pending.map(({ level, optional }) => [level, optional])).toEqual([
      [2, true],
      [6, true],
    ]);
    expect([problems.length, state.exceptions]).toEqual([1, []]);
  });

  test("refuse by kind, level and prerequisite", () => {
    const begun = [[pirate, free(2)]];
    expect(fault(feat("Power", 1, [], { traits: ["fighter"] }), free(4), begun)).toBe("kind");
    expect(fault(shanty, free(4), begun)).toBe("skill");
    expect(fault(pirate, free(4), begun)).toBe("repeat");
    expect(fault(shanty, free(4), begun, { allowSkillFeats: true })).toBeUndefined();
    expect(fault(plank, free(2), begun)).toBe("level");
    expect(fault(plank, free(4), begun)).toBe("prerequisite");
    expect(fault(plank, free(4), [...begun, [rope, ordinary(6)]])).toBe("prerequisite");
    expect(fault(plank, free(4), [...begun, [rope, ordinary(4)]])).toBeUndefined();
  });

  test("refuse a second copy of a feat, unless it can be taken again", () => {
    const held = [
      [pirate, free(2)],
      [rope, free(4)],
    ];
    expect([rope, { ...rope, repeatable: true }].map((one) => fault(one, free(6), held))).toEqual([
      "repeat",
      undefined,
    ]);
  });

  test("refuse the multiclass dedication of the character's own class", () => {
    const multiclass = { ...wizard, traits: [...wizard.traits, "multiclass"] };
    const build = { config: v.parse(freeArchetypeSettings, {}), catalogue, owned: [], exceptions: [] };
    const reasons = ["wizard", "fighter"].map(
      (className) => judge(multiclass, free(2), { ...build, className }).refusal,
    );
    expect(reasons).toMatchObject([{ reason: { key: "freeArchetype.refused.ownClass" } }, undefined]);
  });

  test("need a dedication, however the feat words its prerequisites", () => {
    const loose = feat("Bluster", 4, ["Pirate Dedication or Wizard Dedication, trained in Deception"]);
    expect([[], [[wizard, free(2)]]].map((held) => fault(loose, free(4), held))).toEqual(["prerequisite", undefined]);
  });

  test.each(["Pirate", "pirate", " Pirate Dedication", "pirate-dedication"])("take their scope as %j", (name) => {
    const settings = { scope: "list", archetypes: [name] };
    expect([pirate, wizard].map((one) => fault(one, free(2), [], settings))).toEqual([undefined, "scope"]);
  });

  test("take a feat that any archetype in scope shares, and one of unknown archetype with a warning", () => {
    expect(fault(flattery, free(4), [[pirate, free(2)]], SHARED)).toBeUndefined();
    expect(verdict(orphan, free(4), [], SHARED)).toEqual({ archetypes: [], unsure: true });
    expect(fault(feat("Hex", 2, ["Witch Dedication"]), free(4), [], SHARED)).toBe("scope");
    expect(fault(pirate, free(2), [], { scope: "list" })).toBe("scope");
  });

  test("take a borrowed feat at the archetype's level, with its dedication", () => {
    const begun = [[mauler, free(2)]];
    expect([2, 4, 8].map((level) => fault(slam, free(level), begun))).toEqual(["level", undefined, undefined]);
    expect(fault(slam, free(8))).toBe("prerequisite");
    expect(fault(slam, free(8), begun, SHARED)).toBe("scope");
  });

  test("take another archetype's feat that theirs borrows, with the borrower's dedication in place of its own", () => {
    const borrowedFeats = [
      { archetype: "Mauler", feat: "Rope Runner", level: 6 },
      { archetype: "Mauler", feat: "Walk the Plank", level: 6 },
    ];
    const begun = [[mauler, free(2)]];
    const faults = (one, held) => [4, 6].map((level) => fault(one, free(level), held, { borrowedFeats }));
    expect(faults(rope, begun)).toEqual(["level", undefined]);
    expect(faults(plank, begun)).toEqual(["level", "prerequisite"]);
    expect(faults(rope, [...begun, [pirate, ordinary(2)]])).toEqual([undefined, undefined]);
  });

  test("take anything that the GM excepts, while ordinary slots take any feat but a locked dedication", async () => {
    const anyFeat = fc.constantFrom(rope, plank, shanty, flattery, orphan, slam);
    const settings = fc.record({
      scope: fc.constantFrom("any", "list", "single"),
      archetypes: fc.subarray(["Pirate", "Wizard"]),
    });
    await fc.assert(
      fc.property(anyFeat, fc.integer({ min: 1, max: 10 }), settings, (one, half, given) => {
        expect(fault(one, ordinary(half * 2), [], given)).toBeUndefined();
        expect(fault(one, free(half * 2), [], given, [one.name.toLowerCase().replaceAll(" ", "-")])).toBeUndefined();
      }),
      { seed: 4, numRuns: 60 },
    );
  });
});

describe("the dedication lock", () => {
  const begun = [[pirate, free(2)]];

  test("is waived for a shared archetype, whose scope still binds the free slot", () => {
    expect(fault(wizard, ordinary(4), begun, SHARED)).toBeUndefined();
    expect(fault(wizard, free(4), begun, SHARED)).toBe("scope");
    expect(fault(wizard, ordinary(4), begun, { ...SHARED, waiveLock: "never" })).toBe("lock");
    expect(fault(wizard, ordinary(4), begun)).toBe("lock");
    expect(fault(wizard, free(4), begun, { waiveLock: "always" })).toBeUndefined();
  });

  test("is waived only for an archetype begun in a free slot, whichever of one level's feats is dropped first", () => {
    expect(fault(mauler, ordinary(4), [[wizard, ordinary(2)]], { waiveLock: "always" })).toBe("lock");
    expect(fault(pirate, free(2), [[wizard, ordinary(2)]], SHARED)).toBeUndefined();
  });

  test("opens with two more feats by that level, skill feats included", () => {
    const held = [...begun, [rope, free(4)], [shanty, ordinary(6)]];
    expect([4, 6].map((level) => fault(wizard, ordinary(level), held))).toEqual(["lock", undefined]);
  });

  test("follows the dedication's own terms", () => {
    const special = (words) => [{ ...pirate, description: `<p><strong>Special</strong> ${words}</p>` }, free(2)];
    const one = special("No further dedication until you have one other feat from it.");
    expect(fault(wizard, free(6), [one, [rope, free(4)]])).toBeUndefined();
    const kin = special("No dedication feat other than Wizard Dedication until you have two feats.");
    expect([wizard, mauler].map((next) => fault(next, free(4), [kin]))).toEqual([undefined, "lock"]);
  });
});

describe("an archetype", () => {
  test("is found through nested folders, but not through one that many share", () => {
    const folders = [
      { id: "all" },
      { id: "p", parent: "all" },
      { id: "p2", parent: "p" },
      { id: "p4", parent: "p" },
      { id: "w", parent: "all" },
    ];
    const [filed, loose] = [feat("Filed", 4, [], { folder: "p4" }), feat("Loose", 4, [], { folder: "all" })];
    const shelf = new Catalogue([{ ...pirate, folder: "p2" }, { ...wizard, folder: "w" }, filed, loose], folders);
    expect([filed, loose].map((one) => shelf.archetypesOf(one))).toEqual([["pirate"], []]);
  });

  test("is found by slug under a translation, and is unknown for prerequisites in a circle", () => {
    const [hen, egg] = [feat("Hen", 2, ["Egg"]), feat("Egg", 2, ["Hen"])];
    const shelf = new Catalogue([
      { ...pirate, name: "Dévouement : Pirate", slug: "pirate-dedication" },
      rope,
      hen,
      egg,
    ]);
    expect([rope, hen].map((one) => shelf.archetypesOf(one))).toEqual([["pirate"], []]);
  });

  test("lists borrowed feats on its journal page in either layout", () => {
    const page =
      "<p><strong>Additional Feats:</strong> <strong>6th</strong> @UUID[a] @UUID[b]{B}; <strong>12th</strong> @UUID[c]</p>" +
      '<h2>@UUID[d]{D} <span style="float:right">Feat 4</span></h2><h2>@UUID[e] <span>1st</span></h2>';
    expect(listedFeats(page).map(({ uuid, level }) => uuid + level)).toEqual(["a6", "b6", "c12", "d4"]);
    expect(listedFeats(page).map(({ additional }) => additional)).toEqual([true, true, true, false]);
  });

  test("has the journal page of its own name, or else the last one linked", () => {
    const links =
      "@UUID[J.JournalEntryPage.a#top]{Pirate} or @UUID[J.JournalEntryPage.b]{Viking} @UUID[Item.c]{Pirate}";
    expect(pageLink("Pirate Dedication", links)).toBe("J.JournalEntryPage.a");
    expect(pageLink("Corsair Dedication", links)).toBe("J.JournalEntryPage.b");
  });
});

test.each([
  ["Strength +2", false],
  ["Intelligence +2", true],
  ["Intelligence 14", true],
  ["expert in Stealth", true],
  ["trained in Arcana or Stealth", false],
  ["trained in Arcana and Stealth", true],
  ["trained in martial weapons", false],
])("the prerequisite %j falls short: %s", (line, expected) => {
  expect(fallsShort(line, { ranks: { stealth: 1, arcana: 0 }, modifiers: { str: 2, int: 1 } })).toBe(expected);
});
