import type { Facts, Rules, Walk } from "../progression/choice";
import { effectiveTier, loanRuns, type EffectiveTier, type Loan } from "./borrowed";
import { eventsOf, type TierEvent } from "./events";
import { relive, type Jump } from "./history";
import { flexibleMove } from "./moves";
import { askAll, planMoves } from "./plan";
import type { TiersConfig } from "./settings";
import { findAncestry, startingSpread, type Facet, type Spread } from "./spread";

export interface TiersFacts extends Facts {
  /** Names for the hero's ancestry trait, to look up in the `ancestries` setting. */
  readonly traits?: readonly string[];
  /** The hero has native skill points, and keeps the native numbers until a spread is complete. */
  readonly hasPoints?: boolean;
  readonly jump?: Jump;
  readonly uuid?: string;
  /** What other heroes offer this one. */
  readonly loans?: readonly Loan[];
}

export interface TiersState extends Omit<Spread, "config"> {
  /** Whether tiers have taken the place of the hero's skill points. */
  readonly active: boolean;
  /** Whether the ancestry table has an entry that replaces the trait's own skill bonus. */
  readonly replacesTrait: boolean;
  readonly tiers: Readonly<Record<string, EffectiveTier>>;
  /** Increases not yet spent, or points under point buy. */
  readonly banked: number;
  readonly facets: readonly Facet[];
  /** The GM's flat bonuses, by skill. */
  readonly flat: Readonly<Record<string, number | undefined>>;
  /** The GM's extra increases or points. */
  readonly rewards: number;
  readonly flexible?: string;
  readonly loans: readonly Loan[];
  readonly lends?: TierEvent<"lend">;
  readonly trainers: readonly TierEvent<"trainer">[];
}

export const facetKey = (name: string): string => `facet:${name.trim().toLowerCase().replaceAll(".", "_")}`;

function facetsOf(walk: Walk, config: TiersConfig): Facet[] {
  const all = [
    ...config.facetList.map((facet) => ({ ...facet, key: facetKey(facet.firstName || facet.name) })),
    ...eventsOf(walk, "facet").map(({ value }) => value),
  ];
  return [...new Map(all.map((facet) => [facet.key, facet])).values()].filter(({ name }) => name);
}

function loansOf(walk: Walk, { loans = [], uuid }: TiersFacts): Loan[] {
  const ended = eventsOf(walk, "leave").map(({ value }) => value);
  const tutors = eventsOf(walk, "tutor").flatMap(({ id, value }) => (value.student === uuid ? { ...value, id } : []));
  return [...loans, ...tutors].filter(({ id }) => !ended.includes(id));
}

function walkTiers(walk: Walk, config: TiersConfig, facts: TiersFacts): TiersState {
  const { level } = facts;
  const ancestry = findAncestry(config, facts.traits ?? []);
  const facets = config.facets ? facetsOf(walk, config) : [];
  const spread = startingSpread(config, level, facets, ancestry);
  const adjustments = new Map<string, number>();
  for (const { value } of eventsOf(walk, "adjust")) {
    adjustments.set(value.skill, (adjustments.get(value.skill) ?? 0) + value.amount);
  }
  const rewards = Math.max(0, adjustments.get("") ?? 0);
  const plan = planMoves(walk, spread, ancestry?.extraPicks ?? 0, rewards);
  let flexible: string | undefined;
  if (ancestry?.flexible) plan.moves.push(flexibleMove(spread, (skill) => (flexible = skill)));

  const loans = config.mentoring ? loansOf(walk, facts) : [];
  const trainers = eventsOf(walk, "trainer");
  const isAdopting = facts.hasPoints && !plan.baseline && !plan.holds.some(({ inputs }) => inputs);
  const history = { ...plan, spread, loans, trainers, isAdopting, jump: facts.jump };
  const puts = relive(walk, history, level ? plan.moves : []);
  const complete = askAll(walk, spread, plan, puts);

  flexible &&= eventsOf(walk, "form").findLast(({ value }) => Object.hasOwn(spread.ranks, value))?.value ?? flexible;
  const running = loans.filter((loan) => loanRuns(spread, loan));
  const lends = eventsOf(walk, "lend").at(-1);
  const { ranks, raises, gift, earlyExpert } = spread;
  const points = config.pointBuy ? spread.points : 0;
  const unspent = puts.filter(({ move, entry }) => !entry && (move.kind === "increase" || move.kind === "bonus"));
  return {
    ...{ level, ranks, raises, gift, points, earlyExpert, facets, rewards, flexible, trainers },
    active: level > 0 && (!facts.hasPoints || (config.facets ? facets.length > 0 : complete)),
    tiers: Object.fromEntries(Object.keys(ranks).map((key) => [key, effectiveTier(spread, key, running, flexible)])),
    replacesTrait: !!ancestry,
    banked: points + unspent.length,
    flat: Object.fromEntries(adjustments),
    loans: running,
    lends: config.mentoring && lends?.value.student && lends.value.mentor === facts.uuid ? lends : undefined,
  };
}

/** Choices of a Facet have ids of their own, so that switching Facets on overwrites no choice of a skill. */
function forFacets(walk: Walk): Walk {
  const own = (id: string) => id.replace(/(\.facet)?$/, ".facet");
  return { ...walk, peek: (id) => walk.peek(own(id)), ask: (choice) => walk.ask({ ...choice, id: own(choice.id) }) };
}

export const tiersRules: Rules<TiersConfig, TiersFacts, TiersState> = {
  variant: "tiers",
  walk: (walk, config, facts) => walkTiers(config.facets ? forFacets(walk) : walk, config, facts),
};
