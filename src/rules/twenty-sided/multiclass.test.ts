import { describe, expect, it } from "vitest";
import { classesWith, Hero, settings } from "../../../tests/twenty-sided/career";

const features = (levels) => Object.entries(levels).map(([name, level]) => ({ name, level }));

const classes = classesWith({
  Warrior: { features: features({ "Second Strike": 5, "Hunter’s Mark": 1, "Channel Faith": 6 }) },
  Slayer: {
    tags: ["Martial", "Fighter"],
    features: features({ Track: 1, Bane: 2, Rite: 3, Doom: 4, Stalk: 1, " second strike": 1, "hunter's mark": 1 }),
  },
  Bard: { features: features({ Song: 1, Verse: 2, Track: 1, "Channel Faith": 1 }) },
  Psion: { features: features({ "Trait of Power": 1, Pulse: 1 }), essentials: ["Mental Source", "Art of Combat"] },
});

const character = (level, facts?, config?) =>
  new Hero({ level, playedLevels: 20, mainClass: "Warrior", ...facts }, { classes, ...config });
const from = (hero, className) => hero.state.features.filter((feature) => feature.className === className);

describe("multiclass options", () => {
  it("ships the eighteen classes with their Essential Features", () => {
    expect(Object.fromEntries(settings().classes.map(({ name, essentials }) => [name, essentials.join("; ")]))).toEqual(
      {
        Arcanist: "Spellcasting",
        Bard: "Bardic Inspiration",
        "Battle Channeler": "Channel Emotions",
        Eternalist: "Eternalist's Nature",
        Inventor: "Blueprints",
        "Lore Master": "Trait of Power; Academic Philosophy",
        "Martial Artist": "Martial Arts",
        Oathsworn: "Trait of Power; Oathsworn's Oath",
        Pactbound: "Otherworldly Patron",
        Psion: "Mental Source",
        Realmwalker: "Trait of Power; Realmwalker's Bond",
        Runecaster: "",
        Slayer: "Trait of Power; Slayer's Order",
        Soulshaped: "Heart Form",
        Specialist: "Specialism",
        Spiritcaller: "",
        Warrior: "Art of Combat",
        "World Speaker": "Elemental Bond",
      },
    );
  });

  it("gives a Warrior the Slayer's first-time gains and one Level 1 Feature", () => {
    const hero = character(4);
    const option = hero.giveOption();
    expect(() => hero.pick(`${option}.class`, "Warrior")).toThrow("mainClass");
    hero.pick(`${option}.class`, "Slayer");
    expect(hero.offered(`${option}.feature`)).toEqual(["Track", "Stalk"]);
    hero.pick(`${option}.feature`, "Track").pick(`${option}.learn1.slayer`, "Bows");
    expect(() => hero.pick(`${option}.learn2.slayer`, "bows ")).toThrow("picked");
    hero.pick(`${option}.learn2.slayer`, "Nets");
    expect(hero.state.tags).toEqual(["Warrior", "Slayer", "Martial"]);
    expect(hero.state.multiclasses).toMatchObject([{ name: "Slayer", level: 1, picks: ["Bows", "Nets"] }]);
    expect(from(hero, "Slayer").map(({ name }) => name)).toEqual(["Trait of Power", "Slayer's Order", "Track"]);
  });

  it("reaches Class Level 2 at once when the current Option counts", () => {
    expect(
      character(4, {}, { countCurrentOption: true }).multiclass("Slayer", "Bane").state.multiclasses[0].level,
    ).toBe(1);
  });

  it("reaches Class Level 3 with the third Option, and takes no Feature twice", () => {
    const hero = character(9).multiclass("Slayer", "Track").multiclass("Slayer", "Bane");
    const option = hero.giveOption();
    expect(hero.pick(`${option}.class`, "Slayer").offered(`${option}.feature`)).toEqual(["Stalk", "Rite"]);
    expect(() => hero.pick(`${option}.feature`, "Doom")).toThrow("reach");
    expect(() => hero.pick(`${option}.feature`, "Slayer's Order")).toThrow("taken");
  });

  it("allows a second Class from Level 10, and never a third", () => {
    const slayer = () =>
      character(9).multiclass("Slayer", "Track").multiclass("Slayer", "Bane").multiclass("Slayer", "Rite");
    expect(() => slayer().multiclass("Bard", "Song")).toThrow("second");
    expect(() => slayer().toLevel(10).multiclass("Bard", "Verse")).toThrow("reach");
    const hero = slayer().toLevel(10).multiclass("Bard", "Song");
    expect(hero.state.multiclasses.map(({ name, level }) => `${name} ${level}`)).toEqual(["Slayer 3", "Bard 1"]);
    expect(from(hero, "Bard").map(({ name }) => name)).toEqual(["Bardic Inspiration", "Song"]);
    expect(() => hero.toLevel(20).multiclass("Psion", "Pulse")).toThrow("third");
  });

  it("lets an Option given by hand wait for Level 10, but not one of an earlier Level", () => {
    const scheduled = classes.map((data) => (data.name === "Warrior" ? { ...data, optionLevels: [4] } : data));
    const hero = character(9, {}, { classes: scheduled }).multiclass("Slayer", "Track");
    const option = hero.giveOption();
    expect(hero.offered(`${option}.class`)).toEqual(["Slayer"]);
    expect(hero.toLevel(10).offered(`${option}.class`)).toContain("Bard");
    expect(hero.offered("level4.option.class")).toEqual(["Slayer"]);
  });

  it("keeps the count within the Character Level", () => {
    const hero = character(2).multiclass("Slayer", "Track").multiclass("Slayer", "Bane");
    expect(() => hero.multiclass("Slayer", "Rite")).toThrow("aboveLevel");
    expect(hero.toLevel(1).replay()).toMatchObject({
      state: { multiclasses: [{ options: 2, level: 1 }] },
      problems: [],
    });
    expect(hero.toLevel(3).offered("award.option3.option.class")).toEqual(["Slayer"]);
  });

  it("follows the Main Class's schedule, and counts Options in the order they are taken", () => {
    const scheduled = classes.map((data) => (data.name === "Warrior" ? { ...data, optionLevels: [2, 4] } : data));
    const hero = character(4, {}, { classes: scheduled });
    hero.pick("level4.option.class", "Slayer").pick("level4.option.feature", "Track");
    hero.pick("level2.option.class", "Slayer").pick("level2.option.feature", "Bane");
    expect(hero.replay()).toMatchObject({ state: { multiclasses: [{ level: 2 }] }, problems: [] });
  });

  it("takes a typed Feature from a Class with no list, and keeps it once there is one", () => {
    const hero = character(4).multiclass("Runecaster", "First Rune");
    hero.config = settings({ classes: classesWith({ Runecaster: { features: features({ Glyph: 1 }) } }) });
    expect(from(hero, "Runecaster").map(({ name }) => name)).toEqual(["First Rune"]);
    expect(() => hero.multiclass("Runecaster", "Second Rune")).toThrow("noSuchFeature");
  });
});

describe("duplicate features", () => {
  it("asks for a Trait of Power only when the character has none", () => {
    const oathsworn = character(4, { mainClass: "Oathsworn" }).multiclass("Slayer", "Track");
    expect(oathsworn.owed).toEqual([]);
    expect(from(oathsworn, "Slayer")).toMatchObject([
      { only: "bonuses" },
      { name: "Slayer's Order" },
      { name: "Track" },
    ]);
    const warrior = character(10).multiclass("Slayer", "Track").multiclass("Psion", "Pulse");
    expect(warrior.owed).toEqual(["list.slayer.trait of power"]);
  });

  it("refuses a name that the Main Class has, even at a later Level, unless the GM allows it", () => {
    expect(() => character(3).multiclass("Slayer", " second strike")).toThrow("duplicate");
    expect(() => character(3).multiclass("Slayer", "hunter's mark")).toThrow("duplicate");
    const allowed = character(3, { allowedDuplicates: ["Second Strike"] }).multiclass("Slayer", " second strike");
    expect(allowed.state.multiclasses[0].options).toBe(1);
  });

  it("refuses a Feature already gained from the other Multiclassed Class", () => {
    expect(() => character(10).multiclass("Slayer", "Track").multiclass("Bard", "Track")).toThrow("duplicate");
  });

  it("shrinks a Channel to its actions once the Main Class's version arrives", () => {
    const hero = character(5).multiclass("Bard", "Channel Faith");
    expect(from(hero, "Bard")[1].only).toBeUndefined();
    expect(from(hero.toLevel(6), "Bard")[1]).toMatchObject({ name: "Channel Faith", only: "actions" });
    expect(hero.state.multiclasses[0].options).toBe(1);
  });

  it("grants and flags a duplicate Essential Feature, and treats an unlisted Trait of Power as Essential", () => {
    expect(from(character(4).multiclass("Psion", "Pulse"), "Psion")).toMatchObject([
      { name: "Trait of Power", source: "essential" },
      { name: "Mental Source" },
      { name: "Art of Combat", flagged: true },
      { name: "Pulse" },
    ]);
  });
});
