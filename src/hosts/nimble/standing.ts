import { worldActors } from "../../foundry/documents";
import { config } from "../../foundry/config";
import { temporaryActor } from "../../foundry/world";
import type { Ranks } from "../../rules/nimble/adoption";
import type { TiersFacts, TiersState } from "../../rules/nimble/progression";
import type { Spread } from "../../rules/nimble/spread";
import { refuse } from "../../rules/text";
import type { Standing } from "../guide";
import { replayOf } from "../progression";
import { breakdownUnder, type Breakdown } from "./breakdown";
import { activeTiers } from "./preparation";
import { tiersProgression } from "./progression";
import { isHero, type Hero, type NimbleSkill } from "./system";

export interface HeroStanding extends Standing<TiersFacts, TiersState> {
  readonly actor: Hero;
}

export function requireHero(actor: { readonly type: string } | undefined): asserts actor is Hero {
  if (!isHero(actor)) refuse("tiers.refusal.notHero");
}

export function heroStanding(actor: { readonly type: string } | undefined): HeroStanding {
  requireHero(actor);
  const facts = tiersProgression.facts(actor);
  const saved = replayOf(tiersProgression, actor, facts);
  return facts && saved ? { actor, facts, saved, replay: saved } : refuse("tiers.refusal.notHero");
}

export function worldHeroes(): Hero[] {
  return worldActors()
    .filter(isHero)
    .sort((a, b) => a.name.localeCompare(b.name));
}

export const spreadOf = (state: TiersState): Spread => ({ ...state, config: config().tiers });

export function bySkill(hero: Hero, read: (skill: NimbleSkill, key: string) => number): Ranks {
  return Object.fromEntries(Object.entries(hero.system.skills).map(([key, skill]) => [key, read(skill, key)]));
}

const previews = new WeakMap<object, Hero>();

/**
 * The hero with the ancestry's skill bonus gone, as it will be under tiers. The amount is not safe to subtract, so
 * the system prepares a copy that has no points to keep it on the native numbers.
 */
function underTiers({ actor, saved }: HeroStanding): Hero {
  if (activeTiers(actor)) return actor;
  let copy = previews.get(saved);
  if (!copy) {
    const source = foundry.utils.deepClone(actor._source);
    const skills = Object.entries(source.system.skills).map(([key, skill]) => [key, { ...skill, points: 0 }] as const);
    const built = temporaryActor({ ...source, system: { ...source.system, skills: Object.fromEntries(skills) } });
    copy = isHero(built) ? built : actor;
    previews.set(saved, copy);
    // Stats and items can change while the replay does not.
    queueMicrotask(() => previews.delete(saved));
  }
  return copy;
}

/** The stats that a level-up in progress is about to raise. */
export const comingStats = new WeakMap<Hero, ReadonlySet<string>>();

/** A skill or Facet as the standing's draft would leave it, or at another rank. */
export function previewSkill(standing: HeroStanding, key: string, rank?: number): Breakdown {
  const { state } = standing.replay;
  const tiers = rank === undefined ? state.tiers : { [key]: { rank, permanentRank: rank } };
  const { skills, abilities } = underTiers(standing).system;
  const raised = Object.entries(abilities).map(
    ([stat, { mod }]) => [stat, { mod: mod + Number(!!comingStats.get(standing.actor)?.has(stat)) }] as const,
  );
  return breakdownUnder({ system: { skills, abilities: Object.fromEntries(raised) } }, { ...state, tiers }, key);
}
