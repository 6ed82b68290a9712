import { config } from "../../foundry/config";
import { ledgerOfActor } from "../../foundry/ledger";
import { earlierTiers, proposeSpread, type Adopter, type Ranks } from "../../rules/nimble/adoption";
import type { Choice } from "../../rules/progression/choice";
import { breakdownUnder } from "./breakdown";
import { bySkill, type HeroStanding } from "./standing";

export const adopterOf = ({ facts, saved }: HeroStanding): Adopter => ({ ...facts, rewards: saved.state.rewards });

/** What the hero had put into each skill: tiers from before a lost level or a change of rules, or else skill points. */
export function investment({ actor, facts }: HeroStanding): Ranks | undefined {
  const points = facts.hasPoints ? bySkill(actor, (skill) => skill.points) : undefined;
  return earlierTiers(config().tiers, facts, ledgerOfActor(actor)) ?? points;
}

export function proposalFor(standing: HeroStanding): Ranks {
  const { actor, saved } = standing;
  const stats = bySkill(actor, (_, key) => breakdownUnder(actor, saved.state, key).stat);
  return proposeSpread(config().tiers, adopterOf(standing), investment(standing) ?? {}, stats);
}

/** Where a Changeling's tier is proposed: on the skill with the most points that has room for it. */
export function proposedFlexible({ actor }: HeroStanding, { options }: Choice): string | undefined {
  const pointsIn = (key: string): number => actor.system.skills[key]?.points ?? 0;
  return options.flatMap(({ value, refusal }) => (refusal ? [] : value)).sort((a, b) => pointsIn(b) - pointsIn(a))[0];
}
