/** What the system's schemas fill in when a record leaves it out. */

export const PHYSICAL_TYPES = [
  "ammo",
  "armor",
  "backpack",
  "book",
  "consumable",
  "equipment",
  "shield",
  "treasure",
  "weapon",
];

const level = (value: number) => ({ level: { value } });
const origin = { items: {}, trainedSkills: { value: [] } };
const featLevels = { value: [] };

const PHYSICAL = {
  ...level(0),
  quantity: 1,
  baseItem: null,
  price: { value: {} },
  usage: { value: "held-in-one-hand" },
  equipped: { carryType: "worn", invested: null },
};

const ITEMS: Record<string, object> = {
  action: { actionType: { value: "passive" } },
  affliction: { ...level(1), save: { type: "fortitude", value: 0 } },
  ancestry: { items: {}, hp: 6, speed: 25, boosts: {}, flaws: {} },
  armor: {
    category: "light",
    group: null,
    acBonus: 0,
    dexCap: 5,
    checkPenalty: 0,
    speedPenalty: 0,
    strength: null,
    runes: { potency: 0, resilient: 0, property: [] },
  },
  background: { ...origin, boosts: {} },
  class: {
    ...origin,
    hp: 6,
    keyAbility: { value: [] },
    perception: 0,
    savingThrows: { fortitude: 0, reflex: 0, will: 0 },
    attacks: {},
    defenses: {},
    spellcasting: 0,
    ancestryFeatLevels: featLevels,
    classFeatLevels: featLevels,
    generalFeatLevels: featLevels,
    skillFeatLevels: featLevels,
  },
  condition: { value: { value: null } },
  effect: { ...level(1), context: null },
  feat: { ...level(1), category: "bonus", location: null, prerequisites: { value: [] } },
  heritage: {},
  lore: { mod: { value: 0 }, proficient: { value: 0 } },
  melee: { bonus: { value: 0 }, range: null, damageRolls: {} },
  spell: { ...level(1), location: { value: null }, traits: { value: [], traditions: [] } },
  spellcastingEntry: {
    ability: { value: "" },
    tradition: { value: "arcane" },
    prepared: { value: "innate" },
    proficiency: { value: 0 },
    spelldc: { value: 0, dc: 0 },
    autoHeightenLevel: { value: null },
  },
  weapon: {
    category: "simple",
    group: null,
    range: null,
    bonus: { value: 0 },
    damage: { dice: 1, die: "d6", damageType: "slashing" },
    runes: { potency: 0, striking: 0, property: [] },
  },
};

export const ITEM_TYPES = [...new Set([...Object.keys(ITEMS), ...PHYSICAL_TYPES, "deity"])];

export function itemDefaults(type: string): object {
  const common = { slug: null, description: { value: "" }, traits: { value: [] }, rules: [] };
  return { ...common, ...(PHYSICAL_TYPES.includes(type) && PHYSICAL), ...ITEMS[type] };
}

const hp = { value: 10, max: 10, temp: 0 };
const save = { value: 0, saveDetail: "" };
const saves = { fortitude: save, reflex: save, will: save };
const zero = { mod: 0 };
const initiative = { statistic: "perception" };

const ACTORS: Record<string, object> = {
  character: {
    abilities: null,
    attributes: { hp: { value: 0, temp: 0 } },
    details: { ...level(1), keyability: { value: "str" }, xp: { value: 0, min: 0, max: 1000 } },
    skills: {},
    initiative,
  },
  npc: {
    abilities: { str: zero, dex: zero, con: zero, int: zero, wis: zero, cha: zero },
    attributes: { hp, ac: { value: 10, details: "" }, allSaves: { value: "" }, speed: { value: 25 } },
    details: { ...level(1), publicNotes: "" },
    perception: { mod: 0, details: "" },
    saves,
    skills: {},
    initiative,
  },
  hazard: {
    attributes: { hp: { value: 0, max: 0 }, ac: { value: 0 }, hardness: 0, stealth: { value: 0, details: "" } },
    details: { ...level(0), isComplex: false, description: "", disable: "", routine: "", reset: "" },
    saves,
  },
  vehicle: {
    attributes: { hp, ac: { value: 10 }, hardness: 0, collisionDC: { value: 0 } },
    details: { ...level(0), description: "", pilotingCheck: "" },
    saves: { fortitude: save },
  },
  familiar: { master: { id: null, ability: "cha" }, attributes: { hp: { value: 5 } } },
  party: { details: { members: [] } },
};

export function actorDefaults(type: string): object {
  return { attributes: {}, details: level(0), traits: { value: [], rarity: "common" }, ...ACTORS[type] };
}
