import { byKey, SKILL_KEYS, STAT_KEYS, type SkillKey, type StatKey } from "./config";

export interface Skill {
  points: number;
  bonus: number;
  mod: number;
  defaultRollMode: number;
}

export interface HistoryEntry {
  level: number;
  hpIncrease: number;
  abilityIncreases?: string[];
  skillIncreases?: Partial<Record<SkillKey, number>>;
  hitDieAdded: boolean;
  classIdentifier: string;
}

export interface CharacterData {
  abilities: Record<StatKey, { baseValue: number; bonus: number; mod: number }>;
  skills: Record<SkillKey, Skill>;
  classData: { startingClass: string | null; levels: string[] };
  attributes: {
    hp: { value: number; max: number; bonus: number };
    hitDice: Record<string, { current: number; origin: string[] }>;
    initiative: { mod?: number; defaultRollMode: number };
  };
  levelUpHistory: HistoryEntry[];
}

export interface RuleData {
  type: string;
  id?: string;
  disabled?: boolean;
  priority?: number;
  predicate?: Record<string, unknown>;
  value?: string | number;
  skills?: string[];
  abilities?: string[];
  mode?: string;
}

export interface ClassData {
  classLevel: number;
  hitDieSize: number;
  hpData: number[];
  keyAbilityScores: StatKey[];
  abilityScoreData: Record<string, { value: string; type: string; statIncreaseType: string }>;
}

export type ItemData = ClassData & { identifier: string; rules: RuleData[]; defaultBonus?: string };

export function characterDefaults(): CharacterData {
  return {
    abilities: byKey(STAT_KEYS, () => ({ baseValue: 0, bonus: 0, mod: 0 })),
    skills: byKey(SKILL_KEYS, () => ({ points: 0, bonus: 0, mod: 0, defaultRollMode: 0 })),
    classData: { startingClass: null, levels: [] },
    attributes: { hp: { value: 0, max: 0, bonus: 0 }, hitDice: {}, initiative: { defaultRollMode: 0 } },
    levelUpHistory: [],
  };
}
