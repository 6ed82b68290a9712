import type { Text } from "../text";
import { limitRefusal, rankIn, type Spread } from "./spread";
import { FIFTH_TIER, TRAINED } from "./tiers";

/** A mentor's offer to a student. `mentorRank` is the mentor's permanent tier today. */
export interface Loan {
  readonly id: string;
  readonly name: string;
  readonly skill: string;
  readonly mentorRank: number;
  readonly studentRank: number;
  readonly raises: number;
}

/** A skill's tier as it counts for a roll. */
export interface EffectiveTier {
  readonly rank: number;
  readonly permanentRank: number;
  /** The Changeling's tier lies here. It is idle while the skill has no room for it. */
  readonly flexible?: "active" | "idle";
  /** The name of a mentor who is lending a tier. */
  readonly mentor?: string;
}

export const mentoredRank = (student: number, mentor: number): number =>
  mentor < TRAINED ? student : Math.max(student, Math.min(student + 1, mentor));

/** A loan ends once the student raises that skill. */
export const loanRuns = (spread: Spread, { skill, studentRank, raises }: Loan): boolean =>
  rankIn(spread, skill) <= studentRank && (spread.raises[skill] ?? 0) <= raises;

export const flexibleRefusal = (spread: Spread, skill: string): Text | undefined =>
  limitRefusal(spread, rankIn(spread, skill) + 1, spread.config.flexIgnoresGates ? FIFTH_TIER : TRAINED);

/** The permanent tier, then the Changeling's, then one mentor's. */
export function effectiveTier(
  spread: Spread,
  skill: string,
  loans: readonly Loan[],
  flexibleOn?: string,
): EffectiveTier {
  const permanentRank = rankIn(spread, skill);
  const flexible = flexibleOn === skill ? (flexibleRefusal(spread, skill) ? "idle" : "active") : undefined;
  const own = permanentRank + Number(flexible === "active");
  const loan =
    limitRefusal(spread, own + 1, spread.config.mentorObeysGates ? TRAINED : FIFTH_TIER) === undefined
      ? loans.find((offer) => offer.skill === skill && mentoredRank(own, offer.mentorRank) > own)
      : undefined;
  return { rank: own + Number(!!loan), permanentRank, flexible, mentor: loan?.name };
}
