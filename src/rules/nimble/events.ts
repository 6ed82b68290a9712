import * as v from "valibot";
import type { Walk } from "../progression/choice";
import type { Entry } from "../progression/ledger";
import { text } from "../text";

const word = v.string();
const whole = v.pipe(v.number(), v.integer());

export const isRanks = (value: unknown): value is Record<string, number> => v.is(v.record(word, whole), value);

/** `studentRank` and `raises` are the student's at the start, so that a tier learned since ends the loan for good. */
const loan = { student: word, skill: word, studentRank: whole, raises: whole };

/** What can happen to a hero unasked, and the value that each entry holds. */
const EVENTS = {
  /** A Changeling's change of form: where the flexible tier now lies. */
  form: word,
  retrain: v.object({ down: word, up: word }),
  /** The GM's reward: a flat bonus in `skill`, or extra increases (points, under point buy) when that is blank. */
  adjust: v.object({ skill: word, amount: v.pipe(whole, v.minValue(-20), v.maxValue(20)) }),
  trainer: v.object({ skill: word, rank: whole, name: word }),
  /** On a mentor. Only the latest counts, and a blank student ends it. */
  lend: v.object({ ...loan, mentor: word }),
  /** On the student of an NPC. */
  tutor: v.object({ ...loan, name: word, mentorRank: whole }),
  /** On a student: the id of a loan that they ended. */
  leave: word,
  /** Replaces the Facet with the same key. A blank name removes it. */
  facet: v.object({ key: word, name: word, stat: word, skill: word }),
};

export type EventName = keyof typeof EVENTS;
export type EventValue<Name extends EventName> = v.InferOutput<(typeof EVENTS)[Name]>;
export type TierEvent<Name extends EventName> = Omit<Entry, "value"> & { readonly value: EventValue<Name> };

export function eventsOf<Name extends EventName>(walk: Walk, name: Name): TierEvent<Name>[] {
  return walk.events(`tiers.${name}`).filter((entry): entry is Entry & TierEvent<Name> => {
    const readable = v.is(EVENTS[name], entry.value);
    if (!readable) walk.report(text("tiers.refusal.unreadable"), entry);
    return readable;
  });
}
