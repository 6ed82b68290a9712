import type { JsonObject } from "../json";
import type { Choice, Option, Walk } from "../progression/choice";
import type { Entry } from "../progression/ledger";
import { text, type Text } from "../text";
import { loanRuns, type Loan } from "./borrowed";
import { eventsOf, type TierEvent } from "./events";
import { moveId, type Move } from "./moves";
import { lower, raise, rankIn, swapRefusal, unknownRefusal, type Spread } from "./spread";
import { tierName, TRAINED } from "./tiers";

/** Where a hero's history of tiers begins. */
export interface Origin {
  /** The level at which the hero made their first tier choice. */
  readonly createdAt: number;
  /** Under point buy, how many of the hero's points came after the starting ones. */
  readonly laterPoints: number;
  /** The order of the baseline, which includes whatever was saved before it; otherwise 0. */
  readonly since: number;
}

export interface History extends Origin {
  readonly spread: Spread;
  readonly loans: readonly Loan[];
  /** The GM's confirmations that no step has used yet. */
  readonly trainers: TierEvent<"trainer">[];
}

export interface Put {
  readonly move: Move;
  readonly options: readonly Option[];
  /** Its answer, if that stands. */
  readonly entry?: Entry;
  readonly inputs?: JsonObject;
}

/** Who teaches a step: nobody is needed, a mentor, a confirmed trainer, or nobody has been found. */
function teacher(history: History, move: Move, skill: string, entry?: Entry) {
  const { spread, loans, trainers, createdAt, laterPoints } = history;
  const rank = Math.max(TRAINED, rankIn(spread, skill) + 1);
  const saved = entry?.inputs;
  const creating = move.kind === "buy" && spread.level === createdAt && spread.points - rank >= laterPoints;
  if (!spread.config.training || !move.taught || (saved ? !saved.trainer : creating)) return {};
  const mentor = loans.find((loan) => loan.skill === skill && loan.mentorRank >= rank && loanRuns(spread, loan));
  const confirmed = trainers.find(({ value }) => value.skill === skill && value.rank >= rank);
  if (confirmed) return { confirmed, inputs: { trainer: confirmed.id } };
  if (mentor && !saved) return { inputs: { mentor: mentor.name } };
  return { refusal: text(`tiers.refusal.trainer.${rank}`, { tier: tierName(spread.config, rank) }) };
}

function refusalOf(history: History, move: Move, skill: string, entry?: Entry): Text | undefined {
  return (
    unknownRefusal(history.spread, skill) ?? move.refusal(skill, entry) ?? teacher(history, move, skill, entry).refusal
  );
}

function optionsOf(history: History, move: Move, entry?: Entry): Option[] {
  return Object.entries(history.spread.ranks).map(([value, from]) => ({
    value,
    from,
    to: from + move.step,
    refusal: refusalOf(history, move, value, entry),
  }));
}

/**
 * Applies the answered moves and the retraining in the order in which they were saved, since a kept increase is spent
 * on the tiers of its own day. One that cannot stand yet waits for those after it. Returns the moves in their own order.
 */
export function relive(walk: Walk, history: History, moves: readonly Move[]): Put[] {
  const { spread, trainers, createdAt, since } = history;
  const made = new Map<Move, Put>();
  const retrainings = eventsOf(walk, "retrain").filter(({ spent, order }) => spent <= spread.level && order > since);

  function attempt(move: Move, entry: Entry): boolean {
    const skill = entry.value;
    if (typeof skill !== "string" || move.ready?.() === false || refusalOf(history, move, skill, entry)) return false;
    const { confirmed, inputs } = teacher(history, move, skill, entry);
    made.set(move, { move, entry, inputs, options: optionsOf(history, move, entry) });
    if (confirmed) trainers.splice(trainers.indexOf(confirmed), 1);
    move.apply(skill);
    return true;
  }

  const waiting: { entry: Entry; attempt: () => boolean; fault?: () => Text | undefined }[] = retrainings.map(
    (entry) => {
      const { down, up } = entry.value;
      const fault = () => swapRefusal(spread, down, up);
      const attempt = () => {
        if (fault()) return false;
        lower(spread, down);
        raise(spread, up);
        return true;
      };
      return { entry, fault, attempt };
    },
  );
  for (const move of moves) {
    const entry = walk.peek(moveId(move));
    // A hero made at a higher level kept nothing back, so losing a level takes only what no longer fits.
    const awake = entry && (!move.banked || entry.spent <= Math.max(spread.level, createdAt));
    if (awake) waiting.push({ entry, attempt: () => attempt(move, entry) });
  }
  waiting.sort((a, b) => a.entry.order - b.entry.order);
  for (let index; (index = waiting.findIndex((step) => step.attempt())) >= 0;) waiting.splice(index, 1);
  for (const { entry, fault } of waiting) {
    const reason = fault?.();
    if (reason) walk.report(reason, entry);
  }

  return moves
    .filter((move) => move.ready?.() !== false)
    .map((move) => made.get(move) ?? { move, options: optionsOf(history, move) });
}

export const hasRoom = ({ options }: Pick<Choice, "options">): boolean => options.some(({ refusal }) => !refusal);
