import type { Rolled } from "../../../foundry/dice";
import type { Hero } from "../system";
import type { RollChoice } from "./terms";

export interface RollOptions extends RollChoice {
  readonly skipRollDialog?: boolean;
  readonly rollModeModifier?: number;
  readonly situationalMods?: string;
}

export interface RollAnswer {
  /** Extra d20s: positive for advantage, negative for disadvantage. */
  readonly rollMode: number;
  readonly rollFormula: string;
}

/** The members of a hero that rolling touches. */
export type Roller = Hero & {
  readonly system: { readonly skills: Readonly<Record<string, { readonly defaultRollMode: number }>> };
  rollSkillCheck(skill: string, options: RollOptions): Promise<{ roll: Rolled | null }>;
  getDefaultSkillCheckData(skill: string, rollMode: number, options: RollOptions): RollAnswer;
};

/** Foundry lists the dice inside brackets first, so the d20 is not always the first die. */
export const keptD20 = (roll?: Rolled | null): number | undefined =>
  roll?.dice.find(({ faces }) => faces === 20)?.total;
