import * as v from "valibot";
import type { Entry, Ledger } from "../progression/ledger";
import { MOST_CHARACTERS } from "../settings/fields";
import { text, type Label } from "../text";
import { ACTIVITIES, type TiersConfig } from "./settings";
import { TRAINED } from "./tiers";

const words = v.pipe(v.string(), v.trim(), v.maxLength(MOST_CHARACTERS));
const amount = v.pipe(v.number(), v.finite());

/** No activity has a published cost, duration or DC, so all but the activity may be left out. */
export const downtimeSchema = v.strictObject({
  activity: words,
  days: v.optional(v.pipe(amount, v.minValue(0))),
  /** Spent; negative when earned. */
  gold: v.optional(amount),
  check: v.optional(words),
  outcome: v.optional(words),
});
export type Downtime = v.InferOutput<typeof downtimeSchema>;

/** A player asks the GM for a trainer in `skill` or, with `down`, to retrain a tier into it. */
export const requestSchema = v.object({ skill: v.string(), down: v.optional(v.string()) });
export type TierRequest = v.InferOutput<typeof requestSchema>;

function readable<Value>(ledger: Ledger, name: string, schema: v.GenericSchema<unknown, Value>) {
  return ledger.live.flatMap((entry): { entry: Entry; value: Value }[] => {
    const parsed = entry.choice === `tiers.${name}` && v.safeParse(schema, entry.value);
    return parsed && parsed.success ? [{ entry, value: parsed.output }] : [];
  });
}

export const loggedDowntime = (ledger: Ledger): { entry: Entry; value: Downtime }[] =>
  readable(ledger, "downtime", downtimeSchema);

export const openRequests = (ledger: Ledger): { entry: Entry; value: TierRequest }[] =>
  readable(ledger, "request", requestSchema);

export function offeredActivities({ hiddenActivities, extraActivities }: TiersConfig): string[] {
  const own = extraActivities.map((name) => name.trim()).filter(Boolean);
  return [...new Set([...ACTIVITIES.filter((key) => !hiddenActivities.includes(key)), ...own])];
}

export const activityName = (activity: string): Label =>
  ACTIVITIES.some((key) => key === activity) ? text(`tiers.settings.hiddenActivities.options.${activity}`) : activity;

/** Removing a Flaw takes a Trained teacher. */
export const trainerRankFor = (rank: number): number => Math.max(TRAINED, rank);

export function trainingCost({ trainingCosts }: TiersConfig, rank: number): Pick<Downtime, "days" | "gold"> {
  const cost = trainingCosts.find(({ tier }) => tier === trainerRankFor(rank));
  return { days: cost?.days || undefined, gold: cost?.gold || undefined };
}

/** The least exalted of the GM's listed trainers who can teach the step. `names` are the skill's key and its label. */
export function knownTrainer({ trainers }: TiersConfig, names: readonly string[], rank: number): string | undefined {
  const wanted = ["", ...names.map((name) => name.toLowerCase())];
  return trainers
    .filter(({ skill, tier }) => wanted.includes(skill.trim().toLowerCase()) && tier >= trainerRankFor(rank))
    .sort((a, b) => a.tier - b.tier)[0]?.name;
}
