import * as v from "valibot";
import { range } from "../../numbers";
import { refuse } from "../../text";
import { simpleWithoutLevel } from "../no-level/convert";
import { spellLevel } from "../no-level/level";
import { RANKS, SIMPLE_DCS, type Rank } from "../ranks";
import { parseArgument, wholeNumber } from "./fields";

/** From level −1, which is the game system's addition to the printed table. */
const LEVEL_DCS = [
  13, 14, 15, 16, 18, 19, 20, 22, 23, 24, 26, 27, 28, 30, 31, 32, 34, 35, 36, 38, 39, 40, 42, 44, 46, 48, 50,
];

export const DIFFICULTIES = {
  incrediblyEasy: -10,
  veryEasy: -5,
  easy: -2,
  normal: 0,
  hard: 2,
  veryHard: 5,
  incrediblyHard: 10,
};
export const RARITIES = { common: 0, uncommon: 2, rare: 5, unique: 10 };

export type Difficulty = keyof typeof DIFFICULTIES;
export type Rarity = keyof typeof RARITIES;

const keysOf = <Key extends string>(table: Record<Key, number>): Key[] => Object.keys(table) as Key[];

export const DC_LEVELS = range(-1, 25);
export const SPELL_RANKS = range(1, 10);

/** A task has exactly one of `rank`, `level` and `spellRank`. */
export interface Task {
  readonly rank?: Rank;
  readonly level?: number;
  readonly spellRank?: number;
  readonly difficulty?: Difficulty;
  readonly rarity?: Rarity;
}

export const TASK = {
  rank: v.optional(v.picklist(RANKS)),
  level: v.optional(wholeNumber(-1, 25)),
  spellRank: v.optional(wholeNumber(1, 10)),
  difficulty: v.optional(v.picklist(keysOf(DIFFICULTIES)), "normal"),
  rarity: v.optional(v.picklist(keysOf(RARITIES)), "common"),
};

/** Throws a `Refusal` that names the field if the task is not in the tables. */
export function taskDc(task: Task, noLevel: boolean): number {
  const { rank, level, spellRank, difficulty, rarity } = parseArgument(TASK, task);
  if ([rank, level, spellRank].filter((basis) => basis !== undefined).length !== 1) refuse("gm.dc.oneBasis");
  const adjustment = DIFFICULTIES[difficulty] + RARITIES[rarity];
  if (rank) return (noLevel ? simpleWithoutLevel(SIMPLE_DCS[rank]) : SIMPLE_DCS[rank]) + adjustment;
  const taskLevel = level ?? spellLevel(spellRank ?? 1);
  return (LEVEL_DCS[taskLevel + 1] ?? NaN) - (noLevel ? Math.max(taskLevel, 0) : 0) + adjustment;
}
