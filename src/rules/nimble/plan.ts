import { range } from "../numbers";
import type { Walk } from "../progression/choice";
import type { Entry } from "../progression/ledger";
import { text, type Text } from "../text";
import { isRanks } from "./events";
import { hasRoom, lacksTrainer, type Origin, type Put } from "./history";
import { earnedMoves, flawMoves, increase, moveId, swapMoves, unlearn, type Move, type MoveKind } from "./moves";
import type { TiersConfig } from "./settings";
import { adoptRanks, hasFlaw, type Spread } from "./spread";
import { allowsSwap, modeOf, pointsEarned } from "./tiers";

/** Answers a purchase in place of a skill: the points that are left are saved for a later level. */
export const HOLD = "hold";

/** Besides a skill, this choice takes a whole spread of ranks: the baseline of a hero who adopts tiers in mid-career. */
export const firstChoiceId = (config: TiersConfig): string => `tiers.${config.pointBuy ? "buy" : "start"}.1`;

export interface Plan extends Origin {
  /** Every choice of a skill that is open to the hero, made or not. */
  readonly moves: Move[];
  /** The answer to the first choice, unless it is a baseline that lies dormant. */
  readonly first?: Entry;
  readonly baseline?: { readonly entry: Entry; readonly fault?: Text };
  readonly holds: readonly Entry[];
  /** Unspent points are not owed: the hero chose to save them, or has purchases that wait for a lost level. */
  readonly isSaving: boolean;
}

/** The answers to a choice that can be made any number of times. */
function series(walk: Walk, kind: MoveKind): Entry[] {
  const entries: Entry[] = [];
  for (let entry; (entry = walk.peek(moveId({ kind, index: entries.length + 1 })));) entries.push(entry);
  return entries;
}

/** Gives the spread its budget and its baseline, and lists the choices that remain. */
export function planMoves(walk: Walk, spread: Spread, extraPicks: number, rewards: number): Plan {
  const { config, level } = spread;
  const { pointBuy, facets } = config;
  let moves = earnedMoves(spread, extraPicks, rewards);
  spread.points = pointBuy ? rewards + pointsEarned(config, level) : 0;
  const laterPoints = spread.points - config.startingPoints;

  let first = walk.peek(firstChoiceId(config));
  let baseline: Plan["baseline"];
  if (first && isRanks(first.value) && !facets) {
    if (first.spent > level) first = undefined;
    else {
      spread.points += moves.length;
      baseline = { entry: first, fault: adoptRanks(spread, first.value) };
      moves = pointBuy ? [] : moves.slice(Math.max(1, moves.length - spread.points));
    }
  }
  const since = baseline?.entry.order ?? 0;
  const createdAt = first?.spent ?? (facets && !pointBuy ? 1 : level);
  const mayTakeFlaw = config.flaws && !facets && !baseline && !hasFlaw(spread);
  if (mayTakeFlaw && (level <= createdAt || walk.peek("tiers.flaw.1"))) moves.push(...flawMoves(spread));

  const bought = pointBuy ? series(walk, "buy") : [];
  if (pointBuy) {
    const unlearned = series(walk, "unlearn");
    const add = (entries: Entry[], isOpen: boolean, make: (index: number, level: number) => Move): void => {
      entries.forEach(({ order, value, spent }, at) => {
        if (order > since && value !== HOLD) moves.push(make(at + 1, Math.min(spent, level)));
      });
      if (isOpen) moves.push(make(entries.length + 1, level));
    };
    const hasTurn = allowsSwap(config, level) && !unlearned.some(({ spent }) => spent === level);
    add(bought, !!first || bought.length === 0, (index, at) => increase(spread, "buy", index, at));
    add(unlearned, hasTurn || config.unlearn === "anyTime", (index, at) => unlearn(spread, index, at));
  } else {
    for (const at of range(baseline ? createdAt + 1 : 1, level)) {
      if (allowsSwap(config, at) && (at === level || walk.peek(`tiers.up.${at}`))) moves.push(...swapMoves(spread, at));
    }
  }
  const holds = bought.filter(({ value, spent }) => value === HOLD && spent <= level);
  const isSaving =
    !!first &&
    bought.some(
      (entry) => entry.spent > level || (entry.spent === level && (entry.value === HOLD || entry === baseline?.entry)),
    );
  return { moves, first, baseline, holds, isSaving, createdAt, laterPoints, since };
}

/** Puts every choice to the walk, and says whether the hero's spread is complete. */
export function askAll(walk: Walk, { config, level }: Spread, plan: Plan, puts: readonly Put[]): boolean {
  const { first, baseline, holds, isSaving, since } = plan;
  const mode = modeOf(config);
  const isOwed = (put: Put) => !put.move.optional && hasRoom(put) && !(put.move.kind === "buy" && isSaving);
  // Once an answer has completed the spread it stays complete, whatever later levels owe.
  const complete =
    puts.every((put) => put.entry || !isOwed(put)) ||
    [first, ...holds, ...puts.map(({ move }) => walk.peek(moveId(move)))].some(
      (entry) => first && entry?.inputs?.completes === mode && entry.order >= first.order,
    );
  const inputs = { mode, completes: complete && mode };

  const askWhole = ({ choice: id }: Entry, name: string, earned: number, fault?: Text) =>
    walk.ask({ id, inputs, level: earned, label: text(`tiers.choice.${name}`), options: [], judge: () => fault });
  if (baseline) {
    // A saved baseline that the settings have since made illegal still counts as far as it can.
    const { entry, fault } = baseline;
    if (fault && entry.inputs) walk.report(fault, entry);
    askWhole(entry, "baseline", 1, entry.inputs ? undefined : fault);
  }
  for (const entry of holds) askWhole(entry, HOLD, entry.spent);

  for (const put of puts) {
    const { move, entry, options } = put;
    const id = moveId(move);
    const answer = walk.peek(id);
    const reopened = id === firstChoiceId(config) && !first;
    if (!entry && (move.kind === "buy" || move.kind === "unlearn")) {
      // Of a series only the next choice is asked, and only while the points allow one.
      const affordable = hasRoom(put) || options.some(lacksTrainer);
      if (answer && !reopened ? answer.spent > level : !affordable) continue;
    }
    walk.ask({
      id,
      options,
      level: move.level,
      label: text(`tiers.choice.${move.kind}`, { index: move.index }),
      optional: entry ? move.optional : !isOwed(put),
      banked: !entry && (move.banked || reopened),
      revisable: move.kind === "down" && !walk.peek(`tiers.up.${move.index}`),
      inputs: { ...put.inputs, ...inputs },
    });
  }
  walk.setAside(
    (entry) => entry.order < since || entry.choice.startsWith("tiers.down") || (entry.inputs?.mode ?? mode) !== mode,
  );
  return complete;
}
