import { CONST, USER_IDS, type Samples } from "../../core";
import { byKey, STARTING_HP, STAT_KEYS, type SkillKey, type StatKey } from "./config";
import { averageHp } from "./level-up-form";
import { ORIGINS, traitOf, type Origin } from "./origins";

interface Sketch {
  name: string;
  ancestry: string;
  calling: string;
  level: number;
  /** STR, DEX, INT and WIL at level 1. */
  stats: number[];
  /** The stat raised at each level that raises one. */
  increases?: Record<number, StatKey>;
  points: Partial<Record<SkillKey, number>>;
  owner: "player" | "player2";
}

function originNamed(name: string): Origin {
  const origin = ORIGINS.find((candidate) => candidate.name === name);
  if (!origin) throw new Error(`The practice table has no ancestry or class named ${name}.`);
  return structuredClone(origin);
}

function hero({ name, ancestry, calling, level, stats, increases = {}, points, owner }: Sketch): object {
  const [people, heroClass] = [originNamed(ancestry), originNamed(calling)];
  const { hitDieSize = 0, abilityScoreData = {} } = heroClass.system;
  const classIdentifier = calling.toLowerCase();
  const levels = Array.from({ length: level }, () => classIdentifier);
  const hpData = levels.slice(1).map(() => averageHp(hitDieSize));
  Object.assign(heroClass.system, { classLevel: level, hpData });
  for (const [at, value] of Object.entries(increases)) Object.assign(abilityScoreData[at] ?? {}, { value });
  return {
    _id: name.padEnd(16, "0"),
    name,
    type: "character",
    prototypeToken: { actorLink: true },
    ownership: {
      default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER,
      [USER_IDS[owner]]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER,
    },
    system: {
      abilities: byKey(STAT_KEYS, (key) => ({ baseValue: stats[STAT_KEYS.indexOf(key)] })),
      skills: Object.fromEntries(Object.entries(points).map(([key, spent]) => [key, { points: spent }])),
      classData: { startingClass: classIdentifier, levels },
      attributes: {
        hp: { value: hpData.reduce((sum, gain) => sum + gain, STARTING_HP[hitDieSize] ?? 0) },
        hitDice: { [hitDieSize]: { current: level, origin: levels } },
      },
      levelUpHistory: hpData.map((hpIncrease, index) => ({
        level: index + 2,
        hpIncrease,
        hitDieAdded: true,
        classIdentifier,
      })),
    },
    items: [people, traitOf(people), heroClass],
  };
}

const HEROES: Sketch[] = [
  {
    name: "Wren",
    ancestry: "Human",
    calling: "Hunter",
    level: 6,
    stats: [0, 2, -1, 2],
    increases: { 4: "dexterity", 5: "strength" },
    points: { finesse: 4, stealth: 2, perception: 2, naturecraft: 1 },
    owner: "player",
  },
  {
    name: "Bram",
    ancestry: "Half-Giant",
    calling: "Berserker",
    level: 1,
    stats: [2, 0, -1, 2],
    points: { might: 2, perception: 1, influence: 1 },
    owner: "player2",
  },
  {
    name: "Sable",
    ancestry: "Changeling",
    calling: "Mage",
    level: 3,
    stats: [-1, 0, 2, 2],
    points: { influence: 3, arcana: 2, insight: 1 },
    owner: "player",
  },
  {
    name: "Korga",
    ancestry: "Orc",
    calling: "Commander",
    level: 13,
    stats: [2, 0, 2, -1],
    increases: { 4: "strength", 5: "will", 8: "strength", 9: "will", 12: "strength", 13: "dexterity" },
    points: { might: 6, influence: 4, lore: 3, perception: 3 },
    owner: "player2",
  },
];

export const samples = (): Samples => ({ Actor: [...HEROES.map(hero), { name: "Old Maud", type: "npc" }] });
