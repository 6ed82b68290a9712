import { ATTRIBUTES } from "../config";
import { sluggify } from "../model/slug";
import type { PackRecord, PackRecords } from "../packs";

/** Small packs written for the table: enough of each kind of record to try every variant. */

const traits = (...value: string[]) => ({ value, rarity: "common" });
const text = (value: string) => ({ value: `<p>${value}</p>` });
const everyOther = (first: number) => ({
  value: Array.from({ length: 10 }, (_, index) => first + 2 * index).filter((level) => level <= 20),
});
const free = { value: ATTRIBUTES };

function playerClass(name: string, hp: number, key: string[], skills: string[], own: object = {}): PackRecord {
  const system = {
    hp,
    keyAbility: { value: key, selected: key[0] },
    perception: 1,
    savingThrows: { fortitude: 1, reflex: 1, will: 2 },
    attacks: { unarmed: 1, simple: 1, martial: 0, advanced: 0 },
    defenses: { unarmored: 1, light: 0, medium: 0, heavy: 0 },
    trainedSkills: { value: skills, additional: 3 },
    ancestryFeatLevels: { value: [1, 5, 9, 13, 17] },
    classFeatLevels: everyOther(2),
    generalFeatLevels: { value: [3, 7, 11, 15, 19] },
    skillFeatLevels: everyOther(2),
  };
  return { name, type: "class", system: { ...system, ...own } };
}

const featureLink = (name: string, level: number) => ({
  [sluggify(name)]: { name, level, uuid: `Compendium.pf2e.classfeatures.Item.${name}` },
});
const lightlyArmed = {
  attacks: { unarmed: 1, simple: 1, martial: 1 },
  defenses: { unarmored: 1, light: 1 },
  perception: 2,
};

const classes = [
  playerClass("Alchemist", 8, ["int"], ["crafting"], { defenses: lightlyArmed.defenses }),
  playerClass("Bard", 8, ["cha"], ["occultism", "performance"], { ...lightlyArmed, spellcasting: 1 }),
  playerClass("Fighter", 10, ["str", "dex"], [], {
    perception: 2,
    savingThrows: { fortitude: 2, reflex: 2, will: 1 },
    attacks: { unarmed: 2, simple: 2, martial: 2, advanced: 1 },
    defenses: { unarmored: 1, light: 1, medium: 1, heavy: 1 },
    items: featureLink("Drilled to Mastery", 5),
  }),
  playerClass("Monk", 10, ["dex", "str"], [], { defenses: { unarmored: 2 }, items: featureLink("Powerful Fist", 1) }),
  playerClass("Rogue", 8, ["dex"], ["stealth"], {
    ...lightlyArmed,
    savingThrows: { fortitude: 1, reflex: 2, will: 2 },
  }),
  playerClass("Wizard", 6, ["int"], ["arcana"], { spellcasting: 1 }),
];

function feat(name: string, category: string, level: number, own: object = {}): PackRecord {
  return {
    name,
    type: "feat",
    system: { category, level: { value: level }, traits: traits(), prerequisites: { value: [] }, ...own },
  };
}

const classFeatures = [
  feat("Drilled to Mastery", "classfeature", 5, {
    subfeatures: { proficiencies: { simple: { rank: 3 }, martial: { rank: 3 } } },
  }),
  {
    _id: "SB8UJ8rZmvbcBweJ",
    ...feat("Powerful Fist", "classfeature", 1, {
      rules: [
        { key: "Strike", fist: true },
        { key: "ItemAlteration", itemId: "xxxxxxFISTxxxxxx", mode: "upgrade", property: "damage-dice-faces" },
      ],
    }),
  },
];

/** A dedication at level 2, then one feat at each further even level. */
function archetype(name: string, followers: string[], rules: (feat: string) => object[] = () => []): PackRecord[] {
  const dedication = `${name} Dedication`;
  return [dedication, ...followers].map((featName, index) => ({
    _file: `feats/archetype/${sluggify(name)}/${sluggify(featName)}.json`,
    ...feat(featName, "class", 2 * index + 2, {
      traits: index === 0 ? traits("archetype", "dedication") : traits("archetype"),
      prerequisites: { value: index === 0 ? [] : [{ value: dedication }] },
      rules: rules(featName),
    }),
  }));
}

const COUNTER = "flags.pf2e.fighterDedicationCount";

const feats = [
  ...archetype("Fighter", ["Fighter Resiliency", "Borrowed Footwork", "Borrowed Guard"], (name) => [
    { key: "ActiveEffectLike", mode: "add", path: COUNTER, value: 1 },
    ...(name.endsWith("Resiliency") ? [{ key: "FlatModifier", selector: "hp", value: `3 * @actor.${COUNTER}` }] : []),
  ]),
  ...archetype("Lamplighter", ["Steady Flame", "Ladder Vault", "Light the Way"]),
  ...archetype("Ferryman", ["Pole Sweep", "Read the Current", "Last Crossing"]),
  feat("Wick Lore", "skill", 4, {
    traits: traits("archetype", "skill"),
    prerequisites: { value: [{ value: "Lamplighter Dedication" }] },
  }),
  feat("Shoulder Check", "class", 2, { traits: traits("fighter") }),
  feat("Untrained Improvisation", "general", 3, {
    traits: traits("general"),
    rules: [
      {
        key: "FlatModifier",
        selector: "skill-check",
        type: "proficiency",
        value: "@actor.level + clamp(-2,floor((@actor.level - 7) / 2),0)",
      },
    ],
  }),
];

function cantrip(name: string, description: string, ...traditions: string[]): PackRecord {
  return {
    name,
    type: "spell",
    system: { level: { value: 1 }, description: text(description), traits: { ...traits("cantrip"), traditions } },
  };
}

const spells = [
  cantrip("Candle Wink", "A flame leaps at one creature: @Check[reflex|basic].", "arcane", "primal", "divine"),
  cantrip("Chalk Ward", "You draw a line that foes dislike crossing.", "arcane", "divine", "occult"),
  cantrip("Far Whisper", "One creature that you can see hears you.", "arcane", "occult", "primal"),
  cantrip("Kind Dew", "A cup of clean water gathers in your hands.", "divine", "occult", "primal"),
];

function goods(name: string, type: string, level: number, sp: number, own: object): PackRecord {
  const price = { value: sp % 10 === 0 ? { gp: sp / 10 } : { sp } };
  return { name, type, system: { level: { value: level }, price, traits: traits(), ...own } };
}

function weapon(name: string, category: string, group: string, die: string, sp: number, own: object = {}): PackRecord {
  const damageType = { club: "bludgeoning", sword: "slashing", axe: "slashing" }[group] ?? "piercing";
  return goods(name, "weapon", 0, sp, {
    baseItem: sluggify(name),
    category,
    group,
    damage: { dice: 1, die, damageType },
    ...own,
  });
}

function brew(name: string, sp: number, description: string): PackRecord {
  return goods(name, "consumable", 1, sp, {
    category: "elixir",
    traits: traits("alchemical", "consumable"),
    description: text(description),
  });
}

const worn = (slot: string, ...rules: object[]) => ({
  usage: { value: `worn${slot}` },
  traits: traits("invested", "magical"),
  rules,
});
const itemBonus = (selector: string, value: number) => ({ key: "FlatModifier", selector, type: "item", value });

const equipment = [
  weapon("Club", "simple", "club", "d6", 0),
  weapon("Crossbow", "simple", "crossbow", "d8", 30, { range: 120 }),
  weapon("Dagger", "simple", "knife", "d4", 2, { traits: traits("agile", "finesse") }),
  weapon("Spear", "simple", "spear", "d6", 1),
  weapon("Battle Axe", "martial", "axe", "d8", 10),
  weapon("Longsword", "martial", "sword", "d8", 10),
  weapon("Rapier", "martial", "sword", "d6", 20, { traits: traits("finesse") }),
  goods("Leather Armor", "armor", 0, 20, {
    baseItem: "leather-armor",
    category: "light",
    acBonus: 1,
    dexCap: 4,
    checkPenalty: -1,
    strength: 0,
  }),
  goods("Breastplate", "armor", 0, 80, {
    baseItem: "breastplate",
    category: "medium",
    acBonus: 4,
    dexCap: 1,
    checkPenalty: -2,
    speedPenalty: -5,
    strength: 3,
  }),
  brew("Nettle Tonic", 30, "The drinker stays awake all night."),
  brew("Smoke Egg", 30, "It bursts into thin smoke: @Check[flat|dc:5] to see through it."),
  brew("Sneezing Dust", 40, "One creature attempts a @Check[fortitude|dc:15] save or sneezes."),
  goods("Marsh Adder Venom", "consumable", 9, 1200, {
    category: "poison",
    traits: traits("alchemical", "consumable", "poison"),
    description: text("Saving throw @Check[fortitude|dc:25]; @Damage[2d10[poison]] each round."),
  }),
  goods("Felt-Soled Boots", "equipment", 5, 1500, worn("shoes", itemBonus("stealth", 1), itemBonus("land-speed", 5))),
  goods("Oxhide Girdle", "equipment", 17, 150000, {
    ...worn("belt"),
    apex: { attribute: "str" },
    traits: traits("apex", "invested", "magical"),
  }),
];

const ancestries = [
  {
    name: "Human",
    type: "ancestry",
    system: { hp: 8, speed: 25, boosts: { 0: free, 1: free }, traits: traits("human", "humanoid") },
  },
];

const backgrounds = [
  {
    name: "Mill Hand",
    type: "background",
    system: { boosts: { 0: { value: ["con", "str"] }, 1: free }, trainedSkills: { value: ["athletics"], lore: [] } },
  },
];

const effects = [
  {
    name: "Spell Effect: Badger Shape",
    type: "effect",
    system: {
      level: { value: 2 },
      rules: [
        {
          key: "BattleForm",
          overrides: {
            armorClass: { modifier: "16 + @actor.level" },
            skills: { athletics: { modifier: 9 } },
            strikes: {
              claw: {
                modifier: 9,
                damage: { dice: 1, die: "d8", damageType: "slashing", modifier: 1 },
                traits: ["unarmed"],
              },
            },
          },
        },
      ],
    },
  },
];

export const PACK_RECORDS = {
  classes,
  classFeatures,
  ancestries,
  backgrounds,
  feats,
  spells,
  equipment,
  effects,
} satisfies PackRecords;
