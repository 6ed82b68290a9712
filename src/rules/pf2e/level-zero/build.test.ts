import * as fc from "fast-check";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { Career } from "../../progression/career";
import { ACCEPT, levelZeroRules, PROMOTION } from "./build";
import { levelZeroSettings } from "./settings";
import { declaration, OTHER_SUBCLASS } from "./subclass";

const SKILLS = `acrobatics arcana athletics crafting deception diplomacy intimidation medicine nature occultism
  performance religion society stealth survival thievery`.split(/\s+/);

function career(settings = {}, facts = {}) {
  const config = v.parse(levelZeroSettings, { state: "on", ...settings });
  return new Career(levelZeroRules, config, {
    level: 0,
    int: 1,
    xp: 0,
    skills: SKILLS,
    trained: ["athletics"],
    ...facts,
  });
}
const apprentice = (name, facts = {}) =>
  career({ track: "apprentice" }, { trained: [], ...facts }).choose("levelZero.class", name);
const owed = (character) => character.replay().pending.map(({ id }) => id.replace("levelZero.", ""));
const freePicks = (character) => owed(character).filter((id) => id.startsWith("skill.")).length;
const pickSkills = (character, ...skills) =>
  character.save(skills.map((value, index) => ({ id: `levelZero.skill.${index + 1}`, value })));

describe("a commoner", () => {
  it.each([
    [1, 3],
    [-1, 1],
    [3, 5],
    [-4, 0],
  ])("with Intelligence %i picks %i skills and a weapon", (int, count) => {
    expect(freePicks(career({}, { int }))).toBe(count);
    expect(owed(career({}, { int }))).toHaveLength(count + 1);
  });

  it("cannot pick the background's skill, one skill twice, or a weapon that is not a name", () => {
    expect(() => pickSkills(career(), "athletics")).toThrow("levelZero.taken");
    expect(() => pickSkills(career(), "stealth", "stealth")).toThrow("levelZero.taken");
    expect(() => pickSkills(career(), "perception")).toThrow("choice.notOffered");
    expect(() => career().choose("levelZero.weapon", { rank: 4 })).toThrow("levelZero.notAName");
  });

  it("picks from whatever skills the system has", () => {
    const character = pickSkills(career({}, { skills: [...SKILLS, "computers"] }), "computers");
    expect(character.replay().state.picks).toEqual(["computers"]);
  });

  it("has a pick suspended, not erased, while Intelligence is lower", () => {
    const character = pickSkills(career(), "arcana", "nature", "stealth");
    character.facts = { ...character.facts, int: 0 };
    expect(character.replay()).toMatchObject({
      state: { picks: ["arcana", "nature"] },
      problems: [{ kind: "suspended" }],
    });
    character.facts = { ...character.facts, int: 1 };
    expect(character.replay().state.picks).toContain("stealth");
  });
});

describe("an apprentice", () => {
  it.each([
    ["plain", 800, "commoner", "skill.1"],
    ["apprentice", 0, "apprentice", "class"],
    ["staged", 799, "commoner", "skill.1"],
    ["staged", 800, "commoner", "promotion"],
  ])("on the %s track with %i XP starts as a %s, and is first asked for %s", (track, xp, stage, first) => {
    expect(career({ track }, { xp }).replay().state.stage).toBe(stage);
    expect(owed(career({ track }, { xp }))[0]).toBe(first);
  });

  it("stays promoted once the XP is spent", () => {
    const character = career({ track: "staged" }, { xp: 840 }).choose(PROMOTION, ACCEPT);
    character.facts = { ...character.facts, xp: 40 };
    expect(character.replay().state.stage).toBe("apprentice");
  });

  it("bard adds Occultism and Performance and two occult cantrips, and no martial weapon", () => {
    const bard = apprentice("Bard").choose("levelZero.cantrip.1", "daze");
    expect(() => bard.choose("levelZero.cantrip.2", "daze")).toThrow("levelZero.taken");
    expect(bard.choose("levelZero.cantrip.2", "light").replay().state).toMatchObject({
      classSkills: ["occultism", "performance"],
      tradition: "occult",
      attribute: "cha",
      cantrips: ["daze", "light"],
    });
    expect(owed(bard)).toEqual(["skill.1", "skill.2", "skill.3", "weapon"]);
  });

  it("fighter chooses Acrobatics or Athletics and a martial weapon, and keeps no trace of the simple one", () => {
    const fighter = career({ track: "staged" }, { xp: 800 })
      .choose("levelZero.weapon", "club")
      .choose(PROMOTION, ACCEPT);
    fighter.choose("levelZero.class", "Fighter").choose("levelZero.martialWeapon", "longsword");
    expect(() => fighter.choose("levelZero.classSkill.1", "arcana")).toThrow("choice.notOffered");
    expect(fighter.choose("levelZero.classSkill.1", "acrobatics").replay()).toMatchObject({
      state: { classSkills: ["acrobatics"], weapons: ["longsword"] },
      problems: [],
    });
  });

  it("kineticist is asked for no weapon", () => {
    expect(owed(apprentice("Kineticist"))).toEqual(["skill.1", "skill.2", "skill.3"]);
  });

  it("gets a free pick for a class skill that the background or an earlier pick already trains", () => {
    expect(freePicks(apprentice("Barbarian", { trained: ["athletics"] }))).toBe(4);
    expect(freePicks(apprentice("Commander", { trained: ["warfare-lore"] }))).toBe(4);
    const ranger = pickSkills(career({ track: "staged" }, { xp: 800 }), "nature", "survival", "stealth").choose(
      PROMOTION,
      ACCEPT,
    );
    expect(owed(ranger.choose("levelZero.class", "Ranger"))).toEqual(["skill.4", "skill.5", "martialWeapon"]);
  });

  it("takes skills and tradition from the declared subclass", () => {
    const fey = declaration({ name: "Fey; wild", skills: ["deception", "nature"], tradition: "primal" });
    expect(owed(apprentice("Sorcerer"))).toEqual(["subclass", "skill.1", "skill.2", "skill.3", "weapon"]);
    expect(apprentice("Sorcerer").choose("levelZero.subclass", fey).replay().state).toMatchObject({
      subclass: "Fey, wild",
      classSkills: ["deception", "nature"],
      tradition: "primal",
    });
  });

  it("is asked for what the subclass does not say", () => {
    const other = (name) => owed(apprentice(name, { int: -2 }).choose("levelZero.subclass", OTHER_SUBCLASS));
    expect(other("Summoner")).toEqual(["classSkill.1", "classSkill.2", "tradition", "weapon"]);
    expect(other("Psychic")).toEqual(["attribute", "cantrip.1", "cantrip.2", "weapon"]);
  });

  it("gets at most two skills from a subclass, whatever the answer claims", () => {
    const greedy = declaration({ name: "Greed", skills: SKILLS });
    expect(apprentice("Witch").choose("levelZero.subclass", greedy).replay().state.classSkills).toHaveLength(2);
  });

  it("can follow a class that the GM added", () => {
    const classes = [{ name: "Envoy", skills: ["diplomacy"], benefit: "none" }];
    const envoy = career({ track: "apprentice", classes }).choose("levelZero.class", "Envoy");
    expect(envoy.replay().state.classSkills).toEqual(["diplomacy"]);
  });

  it("table takes skills as people type them", () => {
    const skills = [" Diplomacy", "Acrobatics or Athletics", "arcana / Nature", "Warfare  Lore", ""];
    expect(career({ classes: [{ name: "Envoy", skills }] }).config.classes[0].skills).toEqual([
      "diplomacy",
      "acrobatics/athletics",
      "arcana/nature",
      "warfare-lore",
    ]);
  });

  it.each([[[{ name: " " }]], [[{ name: "Envoy" }, { name: "Envoy" }]]])("table %j is refused", (classes) => {
    expect(() => career({ classes })).toThrow("levelZero.badClassName");
  });

  it("of any class ends with 2 + Int skills plus one for each that the class names, and none twice", async () => {
    const { classes } = career().config;
    const traits = [
      fc.constantFrom(...classes),
      fc.integer({ min: -1, max: 3 }),
      fc.subarray(SKILLS, { maxLength: 3 }),
    ];
    const check = fc.property(...traits, fc.iterator(fc.nat(), { minLength: Infinity }), (row, int, trained, draws) => {
      const character = apprentice(row.name, { int, trained });
      for (let choice; (choice = character.replay().pending[0]);) {
        const open = choice.options.filter(({ refusal }) => !refusal);
        const unlisted = choice.id.endsWith("subclass") ? OTHER_SUBCLASS : choice.id;
        character.choose(choice.id, open[draws.next().value % open.length]?.value ?? unlisted);
      }
      const { state, problems } = character.replay();
      expect(problems).toEqual([]);
      expect(new Set([...trained, ...state.picks, ...state.classSkills]).size).toBe(
        trained.length + 2 + int + row.skills.length,
      );
      expect(state.cantrips).toHaveLength(row.benefit === "spellcaster" ? 2 : 0);
    });
    await fc.assert(check, { seed: 1, numRuns: 200 });
  });
});

describe("from level 1", () => {
  it("nothing of level 0 remains, and it all returns with the level", () => {
    const character = pickSkills(apprentice("Wizard"), "stealth");
    const before = character.replay().state;
    expect(character.toLevel(1).replay()).toMatchObject({ state: null, problems: [] });
    expect(character.toLevel(0).replay().state).toEqual(before);
  });

  it("only a character who began at level 0 is asked to graduate, however far the level jumps", () => {
    expect(owed(career().toLevel(1))).toEqual([]);
    const character = pickSkills(career(), "stealth").toLevel(3);
    expect(owed(character)).toEqual(["graduation"]);
    expect(character.choose("levelZero.graduation", ACCEPT).toLevel(4).replay()).toMatchObject({
      pending: [],
      problems: [],
    });
  });
});
