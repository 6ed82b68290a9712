import { range, sum } from "../numbers";
import type { Facts, Rules, Walk } from "../progression/choice";
import type { Entry } from "../progression/ledger";
import { text } from "../text";
import { effectiveTier, loanRuns, type EffectiveTier, type Loan } from "./borrowed";
import { eventsOf, type TierEvent } from "./events";
import { hasRoom, relive, type Put } from "./history";
import { earnedMoves, flawMoves, flexibleMove, increase, moveId, swapMoves, unlearn, type MoveKind } from "./moves";
import type { TiersConfig } from "./settings";
import { adoptRanks, findAncestry, hasFlaw, startingSpread, type Facet, type Spread } from "./spread";
import { allowsSwap, levelIncome } from "./tiers";

export interface TiersFacts extends Facts {
  /** Names for the hero's ancestry trait, to look up in the `ancestries` setting. */
  readonly traits?: readonly string[];
  /** The hero has native skill points, and keeps the native numbers until a spread is complete. */
  readonly hasPoints?: boolean;
  readonly uuid?: string;
  /** What other heroes offer this one. */
  readonly loans?: readonly Loan[];
}

export interface TiersState extends Omit<Spread, "config"> {
  /** Whether tiers have taken the place of the hero's skill points. */
  readonly active: boolean;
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
    ...config.facetList.map((facet) => ({ ...facet, key: facetKey(facet.name) })),
    ...eventsOf(walk, "facet").map(({ value }) => value),
  ];
  return [...new Map(all.map((facet) => [facet.key, facet])).values()].filter(({ name }) => name);
}

function loansOf(walk: Walk, { loans = [], uuid }: TiersFacts): Loan[] {
  const ended = eventsOf(walk, "leave").map(({ value }) => value);
  const tutors = eventsOf(walk, "tutor").flatMap(({ id, value }) => (value.student === uuid ? { ...value, id } : []));
  return [...loans, ...tutors].filter(({ id }) => !ended.includes(id));
}

/** The answers to a choice that can be made any number of times. */
function series(walk: Walk, kind: MoveKind): Entry[] {
  const entries: Entry[] = [];
  for (let entry; (entry = walk.peek(moveId({ kind, index: entries.length + 1 })));) entries.push(entry);
  return entries;
}

function walkTiers(walk: Walk, config: TiersConfig, facts: TiersFacts): TiersState {
  const { level } = facts;
  const { pointBuy } = config;
  const ancestry = findAncestry(config, facts.traits ?? []);
  const facets = config.facets ? facetsOf(walk, config) : [];
  const spread = startingSpread(config, level, facets, ancestry);
  const flat: Record<string, number> = Object.create(null) as Record<string, number>;
  for (const { value } of eventsOf(walk, "adjust")) flat[value.skill] = (flat[value.skill] ?? 0) + value.amount;
  const rewards = Math.max(0, flat[""] ?? 0);

  let moves = earnedMoves(spread, ancestry?.extraPicks ?? 0, rewards);
  if (pointBuy) spread.points = rewards + sum(range(1, level).map((at) => levelIncome(config, at)));
  const laterPoints = spread.points - config.startingPoints;
  const mayTakeFlaw = config.flaws && !config.facets && !hasFlaw(spread);
  const baseline = eventsOf(walk, "baseline").findLast(({ spent }) => spent <= level && !config.facets);
  if (baseline) {
    spread.points += moves.length;
    const reason = adoptRanks(spread, baseline.value);
    if (reason) walk.report(reason, baseline);
    moves = pointBuy ? [] : moves.slice(Math.max(0, moves.length - spread.points));
  }
  const since = baseline?.order ?? 0;
  const isStale = ({ order, spent }: Entry) => order < since || spent < (baseline?.spent ?? 0);
  const first = walk.peek(moveId({ kind: pointBuy ? "buy" : "start", index: 1 }));
  const createdAt = baseline?.spent ?? first?.spent ?? (config.facets ? 1 : level);

  if (mayTakeFlaw && !baseline && (level <= createdAt || walk.peek("tiers.flaw.1"))) moves.push(...flawMoves(spread));
  let flexible: string | undefined;
  if (ancestry?.flexible) moves.push(flexibleMove(spread, (skill) => (flexible = skill)));
  if (pointBuy) {
    const [bought, unlearned] = [series(walk, "buy"), series(walk, "unlearn")];
    const mayUnlearn =
      config.unlearn === "anyTime" || (allowsSwap(config, level) && !unlearned.some(({ spent }) => spent === level));
    const levels = (entries: Entry[], open: boolean): [index: number, level: number][] => [
      ...entries.flatMap((entry, at): [number, number][] =>
        isStale(entry) ? [] : [[at + 1, Math.min(entry.spent, level)]],
      ),
      ...(open ? [[entries.length + 1, level] as [number, number]] : []),
    ];
    moves.push(
      ...levels(bought, true).map(([index, at]) => increase(spread, "buy", index, at)),
      ...levels(unlearned, mayUnlearn).map(([index, at]) => unlearn(spread, index, at)),
    );
  } else {
    for (const at of range(1, level)) {
      const offered = at > (baseline?.spent ?? 0) && allowsSwap(config, at);
      if (offered && (at === level || walk.peek(`tiers.up.${at}`))) moves.push(...swapMoves(spread, at));
    }
  }

  const loans = config.mentoring ? loansOf(walk, facts) : [];
  const trainers = eventsOf(walk, "trainer");
  const puts = relive(walk, { spread, loans, trainers, createdAt, laterPoints, since }, level ? moves : []);

  // A spread stays complete once an answer has completed it, whatever later levels owe.
  const mode = (pointBuy ? "points" : "picks") + (config.facets ? "Facets" : "");
  const held = eventsOf(walk, "hold").filter(({ spent }) => spent <= level);
  const saving = held.some(({ spent }) => spent === level) || baseline?.spent === level;
  const isOwed = (put: Put) => !put.move.optional && hasRoom(put) && !(put.move.kind === "buy" && saving);
  const complete =
    !!baseline ||
    (pointBuy && held.length > 0) ||
    puts.every((put) => put.entry || !isOwed(put)) ||
    moves.some((move) => walk.peek(moveId(move))?.inputs?.completes === mode);

  for (const put of puts) {
    const { move, entry, options } = put;
    const id = moveId(move);
    const answer = walk.peek(id);
    if (!entry && (move.kind === "buy" || move.kind === "unlearn")) {
      // A series needs only its next choice, and only while the points allow one.
      const affordable = options.some(({ refusal }) => !refusal || refusal.key.includes("trainer"));
      if (answer ? answer.spent > level : !affordable) continue;
    }
    walk.ask({
      id,
      options,
      level: move.level,
      label: text(`tiers.choice.${move.kind}`, { index: move.index }),
      optional: entry ? move.optional : !isOwed(put),
      banked: move.banked && !entry,
      revisable: move.kind === "down" && !walk.peek(`tiers.up.${move.index}`),
      inputs: { ...put.inputs, mode, completes: complete && mode },
    });
  }
  walk.setAside(
    (entry) => isStale(entry) || entry.choice.startsWith("tiers.down") || (complete && entry.inputs?.mode !== mode),
  );

  flexible &&= eventsOf(walk, "form").at(-1)?.value ?? flexible;
  const running = loans.filter((loan) => loanRuns(spread, loan));
  const lends = eventsOf(walk, "lend").at(-1);
  const { ranks, raises, gift, points, earlyExpert } = spread;
  return {
    ...{ level, ranks, raises, gift, earlyExpert, facets, flat, rewards, flexible, trainers },
    active: level > 0 && (!facts.hasPoints || (config.facets ? facets.length > 0 : complete)),
    tiers: Object.fromEntries(Object.keys(ranks).map((key) => [key, effectiveTier(spread, key, running, flexible)])),
    points: pointBuy ? points : 0,
    banked: pointBuy
      ? points
      : puts.filter(({ move, entry }) => !entry && ["increase", "bonus"].includes(move.kind)).length,
    loans: running,
    lends: config.mentoring && lends?.value.student && lends.value.mentor === facts.uuid ? lends : undefined,
  };
}

export const tiersRules: Rules<TiersConfig, TiersFacts, TiersState> = { variant: "tiers", walk: walkTiers };
