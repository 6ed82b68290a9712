import { worldActors } from "../../foundry/documents";
import { config } from "../../foundry/config";
import { ledgerOfActor } from "../../foundry/ledger";
import { isRecord } from "../../rules/json";
import type { Loan } from "../../rules/nimble/borrowed";
import { tiersRules, type TiersFacts, type TiersState } from "../../rules/nimble/progression";
import { replayOf, type Progression } from "../progression";
import { storedFacts } from "./facts";
import { isHero, type Hero } from "./system";

/** What each hero was last prepared with. */
export const prepared = new WeakMap<object, { facts: TiersFacts; state: TiersState }>();

/** The UUIDs of those who have ever offered each student a loan, so that no preparation searches the world. */
export const mentorsOf = new Map<string, Set<string>>();
let indexedUnder: object | undefined;

type Offer = Loan & { readonly student: string };

/** What each mentor offers today, if anything, kept until the mentor or the settings change. */
const offers = new WeakMap<Hero, Offer[]>();

export function heroOf(uuid: string): Hero | undefined {
  const actor = game.actors?.get(uuid.replace("Actor.", "")) as { type: string } | undefined;
  return isHero(actor) ? actor : undefined;
}

export function indexMentor(mentor: Hero): void {
  offers.delete(mentor);
  for (const { choice, value } of ledgerOfActor(mentor).live) {
    if (choice !== "tiers.lend" || !isRecord(value)) continue;
    const student = String(value.student);
    mentorsOf.set(student, (mentorsOf.get(student) ?? new Set<string>()).add(mentor.uuid));
  }
}

/** For when the world's actors may have been read before all of them were there. */
export function forgetIndex(): void {
  indexedUnder = undefined;
}

/** Permanent tiers do not depend on the mentor's own loans, so two heroes can mentor each other. */
function offersOf(mentor: Hero): Offer[] {
  const state = replayOf(tiersProgression, mentor, storedFacts(mentor, []))?.state;
  if (!state?.active || !state.lends) return [];
  const { id, value } = state.lends;
  return [{ ...value, id, name: mentor.name, mentorRank: state.ranks[value.skill] ?? 0 }];
}

export function loansTo(student: Hero): Loan[] {
  const settings = config().tiers;
  if (!settings.mentoring) return [];
  if (indexedUnder !== settings && game.actors) {
    indexedUnder = settings;
    for (const actor of worldActors()) if (isHero(actor)) indexMentor(actor);
  }
  return [...(mentorsOf.get(student.uuid) ?? [])].sort().flatMap((uuid) => {
    const mentor = uuid !== student.uuid && heroOf(uuid);
    if (!mentor) return [];
    if (!offers.has(mentor)) offers.set(mentor, offersOf(mentor));
    return offers.get(mentor)?.filter((offer) => offer.student === student.uuid) ?? [];
  });
}

export const tiersProgression: Progression<"tiers", TiersFacts, TiersState> = {
  variant: "tiers",
  rules: tiersRules,
  facts: (actor) => (isHero(actor) ? storedFacts(actor, loansTo(actor)) : undefined),
};
