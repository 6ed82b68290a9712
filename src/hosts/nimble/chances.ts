import { config } from "../../foundry/config";
import { difficultyDc } from "../../rules/nimble/checks";
import { checkTerms, type SkillParts } from "../../rules/nimble/dice";
import { percent, successChance } from "../../rules/nimble/odds";

/** Choices are compared on a Challenging check, the middle of the five guide DCs. */
export const comparisonDc = (): number => difficultyDc(config().tiers, "challenging");

/** The percentage chance of passing it, with a flat tier bonus and with a tier die. */
export function chancesOf(parts: SkillParts): { flat: number; dice: number } {
  const chance = (dicey: boolean): number =>
    percent(successChance(checkTerms({ ...config().tiers, dicey }, parts), comparisonDc()));
  return { flat: chance(false), dice: chance(true) };
}
