import { sluggify, titleCase } from "./model/slug";

export const ATTRIBUTE_NAMES = {
  str: "Strength",
  dex: "Dexterity",
  con: "Constitution",
  int: "Intelligence",
  wis: "Wisdom",
  cha: "Charisma",
};
export type Attribute = keyof typeof ATTRIBUTE_NAMES;
export const ATTRIBUTES = Object.keys(ATTRIBUTE_NAMES) as Attribute[];

export const RANK_NAMES = ["Untrained", "Trained", "Expert", "Master", "Legendary"];

export const SAVE_ATTRIBUTES = { fortitude: "con", reflex: "dex", will: "wis" } as const;
export type Save = keyof typeof SAVE_ATTRIBUTES;
export const SAVES = Object.keys(SAVE_ATTRIBUTES) as Save[];

const SKILL_ATTRIBUTES: Record<string, Attribute> = {
  acrobatics: "dex",
  arcana: "int",
  athletics: "str",
  crafting: "int",
  deception: "cha",
  diplomacy: "cha",
  intimidation: "cha",
  medicine: "wis",
  nature: "wis",
  occultism: "int",
  performance: "cha",
  religion: "wis",
  society: "int",
  stealth: "dex",
  survival: "wis",
  thievery: "dex",
};

export const WEAPON_CATEGORIES = ["unarmed", "simple", "martial", "advanced"];
export const ARMOR_CATEGORIES = ["unarmored", "light", "medium", "heavy"];
export const TRADITIONS = ["arcane", "divine", "occult", "primal"];
export const EQUIVALENT_WEAPONS: Record<string, string> = {
  "composite-longbow": "longbow",
  "composite-shortbow": "shortbow",
};

const BASE_WEAPONS = `alchemical-bomb bastard-sword battle-axe club composite-longbow composite-shortbow crossbow dagger
  dogslicer falchion fist flail greataxe greatsword hand-crossbow hatchet javelin light-mace longbow longspear longsword
  mace morningstar rapier sap scimitar shortbow shortsword sickle sling spear staff warhammer whip`.split(/\s+/);

export type SystemId = "pf2e" | "sf2e";

export const PACK_NAMES = {
  feats: { pf2e: "feats-srd", sf2e: "feats" },
  classFeatures: { pf2e: "classfeatures", sf2e: "class-features" },
  classes: { pf2e: "classes", sf2e: "classes" },
  spells: { pf2e: "spells-srd", sf2e: "spells" },
  equipment: { pf2e: "equipment-srd", sf2e: "equipment" },
  ancestries: { pf2e: "ancestries", sf2e: "ancestries" },
  heritages: { pf2e: "heritages", sf2e: "heritages" },
  backgrounds: { pf2e: "backgrounds", sf2e: "backgrounds" },
  effects: { pf2e: "equipment-effects", sf2e: "equipment-effects" },
};
export type PackKind = keyof typeof PACK_NAMES;

export function skillAttributes(system: string): Record<string, Attribute> {
  return system === "sf2e" ? { ...SKILL_ATTRIBUTES, computers: "int" } : SKILL_ATTRIBUTES;
}

/** `CONFIG.PF2E` holds language keys, never text, so this gives the keys and their English together. */
export function systemConfig(system: string): { config: object; strings: Record<string, string> } {
  const strings: Record<string, string> = {};
  const keyOf = (prefix: string, slug: string, text = titleCase(slug)): string => {
    const key = `PF2E.${prefix}${sluggify(slug, { camel: "bactrian" })}`;
    strings[key] = text;
    return key;
  };
  const keyed = (prefix: string, slugs: string[]): Record<string, string> =>
    Object.fromEntries(slugs.map((slug) => [slug, keyOf(prefix, slug)]));
  const skills = Object.entries(skillAttributes(system)).map(([slug, attribute]) => [
    slug,
    { attribute, label: keyOf("Skill.", slug) },
  ]);
  const config = {
    abilities: Object.fromEntries(ATTRIBUTES.map((slug) => [slug, keyOf("Ability", slug, ATTRIBUTE_NAMES[slug])])),
    skills: Object.fromEntries(skills),
    saves: keyed("Saves", SAVES),
    magicTraditions: keyed("Trait", TRADITIONS),
    baseWeaponTypes: keyed("Weapon.Base.", BASE_WEAPONS),
    weaponCategories: keyed("WeaponType", WEAPON_CATEGORIES),
    armorCategories: keyed("ArmorType", ARMOR_CATEGORIES),
    equivalentWeapons: EQUIVALENT_WEAPONS,
    proficiencyLevels: RANK_NAMES.map((name, rank) => keyOf("ProficiencyLevel", String(rank), name)),
  };
  keyOf("", "perception-label", "Perception");
  return { config, strings };
}
