import type { JsonObject } from "../json";
import type { Choice, Option, Walk } from "../progression/choice";
import type { Entry } from "../progression/ledger";
import { text, type Text } from "../text";
import { loanRuns, type Loan } from "./borrowed";
import { eventsOf, type TierEvent } from "./events";
import { moveId, type Move } from "./moves";
import { lower, raise, rankIn, swapRefusal, unknownRefusal, type Spread } from "./spread";
import { modeOf, tierName, TRAINED } from "./tiers";

/** Where a hero's history of tiers begins. */
export interface Origin {
  /** The level at which the hero made their first tier choice. */
  readonly createdAt: number;
  /** Under point buy, how many of the hero's points came after the starting ones. */
  readonly laterPoints: number;
  /** The order of the baseline, which includes whatever was saved before it; otherwise 0. */
  readonly since: number;
}

/** The hero's latest rise of several levels at once. */
export interface Jump {
  readonly from: number;
  readonly to: number;
}

export interface History extends Origin {
  readonly spread: Spread;
  readonly jump?: Jump;
  /** The hero is trading skill points for tiers one choice at a time. Like a whole spread, that needs no trainer. */
  readonly isAdopting?: boolean;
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
  const { spread, loans, trainers, createdAt, laterPoints, isAdopting } = history;
  const rank = Math.max(TRAINED, rankIn(spread, skill) + 1);
  const saved = entry?.inputs;
  const creating =
    move.level <= createdAt &&
    (move.kind === "buy" ? isAdopting || spread.points - rank >= laterPoints : isAdopting && move.kind === "increase");
  if (!spread.config.training || !move.taught || (saved ? !saved.trainer : creating)) return {};
  const mentor = loans.find((loan) => loan.skill === skill && loan.mentorRank >= rank && loanRuns(spread, loan));
  const confirmed = trainers.find(({ value }) => value.skill === skill && value.rank >= rank);
  if (confirmed) return { confirmed, inputs: { trainer: confirmed.id } };
  if (mentor && !saved) return { inputs: { mentor: mentor.name } };
  return { refusal: text(`tiers.refusal.trainer.${rank}`, { tier: tierName(spread.config, rank) }) };
}

/**
 * A step that a jump earned was not kept back: it obeys the gates of its own level and stays for as long as that level
 * does. Returns the level that the jump began at. A saved answer remembers it.
 */
function jumpedFrom({ jump, spread }: History, move: Move, entry?: Entry): number | undefined {
  if (entry?.inputs) return Number(entry.inputs.jumpedFrom) || undefined;
  return jump && move.taught && move.level > jump.from && spread.level <= jump.to ? jump.from : undefined;
}

function refusalOf(history: History, move: Move, skill: string, entry?: Entry): Text | undefined {
  const { spread } = history;
  const level = !entry?.inputs && jumpedFrom(history, move, entry) ? move.level : spread.level;
  return (
    unknownRefusal(spread, skill) ?? move.refusal(skill, level, entry) ?? teacher(history, move, skill, entry).refusal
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
  const mode = modeOf(spread.config);
  const retrainings = eventsOf(walk, "retrain").filter(
    ({ spent, order, inputs }) => spent <= spread.level && order > since && (inputs?.mode ?? mode) === mode,
  );

  function attempt(move: Move, entry: Entry): boolean {
    const skill = entry.value;
    if (typeof skill !== "string" || move.ready?.() === false || refusalOf(history, move, skill, entry)) return false;
    const { confirmed, inputs } = teacher(history, move, skill, entry);
    const jumped = jumpedFrom(history, move, entry);
    const options = optionsOf(history, move, entry);
    made.set(move, { move, entry, options, inputs: { ...inputs, ...(jumped && { jumpedFrom: jumped }) } });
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
    if (!entry) continue;
    // A hero made at a higher level kept nothing back, so losing a level takes only what no longer fits.
    const kept = move.banked && entry.spent > Math.max(spread.level, createdAt);
    if (!kept || Number(jumpedFrom(history, move, entry)) < spread.level)
      waiting.push({ entry, attempt: () => attempt(move, entry) });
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

export const lacksTrainer = ({ refusal }: Option): boolean => !!refusal?.key.includes("trainer");
