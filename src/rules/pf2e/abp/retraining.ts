import * as v from "valibot";
import type { Json } from "../../json";
import type { Entry, Ledger, StoredEntry } from "../../progression/ledger";
import { refuse } from "../../text";
import { POTENCY_PATH } from "./potency";
import type { AbpFacts, AbpState } from "./rules";

export const RETRAINING_DAYS = 7;

/** Event names. The two that end a retraining take the place of the one that began it. */
export const RETRAINING = { begun: "retrainingBegun", done: "retrained", cancelled: "retrainingCancelled" } as const;

const retrainingSchema = v.object({
  from: v.string(),
  to: v.string(),
  /** The world time, in seconds, at which the week is over. */
  due: v.optional(v.number(), 0),
  waived: v.optional(v.boolean(), false),
});

export type Retraining = v.InferOutput<typeof retrainingSchema>;

export function readRetraining(value: unknown): Retraining | undefined {
  const { success, output } = v.safeParse(retrainingSchema, value);
  return success ? output : undefined;
}

/** Undoing a finished retraining does not set it under way again, or the clock would finish it at its next tick. */
export function retrainingUnderWay({ live, entries }: Ledger): (Retraining & { entry: Entry }) | undefined {
  const entry = live.findLast(({ variant, choice }) => variant === "abp" && choice === RETRAINING.begun);
  const retraining = readRetraining(entry?.value);
  if (!entry || !retraining) return undefined;
  const wasFinished = entries.some(
    ({ choice, replaces }) => choice === RETRAINING.done && replaces?.includes(entry.id),
  );
  return wasFinished ? undefined : { ...retraining, entry };
}

export function requireRetrainable(state: AbpState, facts: AbpFacts, from: string, to: string): void {
  if (!Object.hasOwn(state.potency, from)) refuse("abp.retrain.nothingToMove");
  if (!facts.skills.includes(to)) refuse("abp.noSuchSkill", { skill: to });
  if (state.potency[from] === state.potency[to]) refuse("abp.retrain.noChange");
}

/** Answers that exchange two skills throughout a character's history, dormant picks included, so the path stays legal. */
export function exchangeSkills(
  { live }: Ledger,
  from: string,
  to: string,
): Omit<StoredEntry, "save" | "order" | "at" | "by">[] {
  const exchange = (skill: Json): Json => (skill === from ? to : skill === to ? from : skill);
  return live
    .filter(({ kind, choice }) => kind === "answer" && POTENCY_PATH.some(({ id }) => id === choice))
    .filter(({ value }) => value === from || value === to)
    .map(({ id, kind, variant, choice, value, level, spent, inputs }) => ({
      kind,
      variant,
      choice,
      value: exchange(value),
      level,
      spent,
      replaces: [id],
      ...(Array.isArray(inputs?.places) && { inputs: { places: inputs.places.map(exchange) } }),
    }));
}
