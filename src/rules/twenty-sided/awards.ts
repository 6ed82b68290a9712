import * as v from "valibot";
import { TOP_LEVEL } from "../numbers";
import type { Ledger } from "../progression/ledger";

/** A Milestone, a Party Experience payout, or a Gem, Feat or Multiclass Option given by hand. */
export const AWARD_KINDS = ["milestone", "payout", "gem", "feat", "option"] as const;
export type AwardKind = (typeof AWARD_KINDS)[number];

export const levelSchema = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(TOP_LEVEL));

export const awardSchema = v.object({
  id: v.string(),
  kind: v.picklist(AWARD_KINDS),
  /** The Level that a Milestone leads to, or the character's Level when anything else was given. */
  level: levelSchema,
  start: levelSchema,
  grade: v.optional(v.pipe(levelSchema, v.maxValue(5))),
  /** The Grade was fixed while the Skill Bonus was unset. */
  unset: v.optional(v.boolean()),
});

export type Award = v.InferOutput<typeof awardSchema>;

/** The mark left in a ledger when the GM takes an award back. Its value is the award's id. */
export const REVOKED = "revoked";

/** Awards that the character has answered. They travel with a copy of the actor; unclaimed ones do not. */
function claimedAwards(ledger: Ledger): Map<string, Award> {
  const claimed = new Map<string, Award>();
  for (const { kind, choice, value, inputs } of ledger.entries) {
    if (kind === "mark" && choice === REVOKED) claimed.delete(String(value));
    else if (kind === "answer" && v.is(awardSchema, inputs?.award)) claimed.set(inputs.award.id, inputs.award);
  }
  return claimed;
}

export interface Standing {
  readonly startingLevel: number;
  readonly awards: Award[];
  readonly ungiven: Award[];
  /** The Level, for a character whose Level the module keeps. */
  readonly level: number;
}

/** What the GM set by hand: a starting Level, and Levels added to or taken from what play has given. */
export interface LevelEntry {
  readonly startingLevel?: number;
  readonly extraLevels?: number;
}

export function standingOf(
  ledger: Ledger,
  addressed: readonly Award[],
  own: LevelEntry,
  worldStart: number,
  isUngiven: (claimed: Award) => boolean = () => false,
): Standing {
  const byId = claimedAwards(ledger);
  for (const award of addressed) byId.set(award.id, award);
  const ungiven = [...byId.values()].filter((award) => !addressed.includes(award) && isUngiven(award));
  const awards = [...byId.values()].filter((award) => !ungiven.includes(award));
  const begun = ledger.live.map((entry) => entry.inputs?.start).find((start) => v.is(levelSchema, start));
  const startingLevel = own.startingLevel ?? begun ?? awards[0]?.start ?? worldStart;
  const milestones = awards.filter((award) => award.kind === "milestone").length;
  const level = Math.max(0, Math.min(TOP_LEVEL, startingLevel + milestones + (own.extraLevels ?? 0)));
  return { startingLevel, awards, ungiven, level };
}
