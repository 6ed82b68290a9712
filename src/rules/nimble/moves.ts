import { range } from "../numbers";
import type { Entry } from "../progression/ledger";
import { text, type Text } from "../text";
import { flexibleRefusal } from "./borrowed";
import { lower, lowerRefusal, raise, raiseRefusal, rankIn, swapRefusal, type Spread } from "./spread";
import { EXPERT, levelIncome, TRAINED, UNTRAINED } from "./tiers";

const STARTING_PICKS = 3;

export type MoveKind =
  "start" | "extra" | "flaw" | "reward" | "flexible" | "increase" | "bonus" | "down" | "up" | "buy" | "unlearn";

/** One choice of a skill. Its id is `tiers.<kind>.<index>`. */
export interface Move {
  readonly kind: MoveKind;
  readonly index: number;
  readonly level: number;
  /** What it does to the skill's rank. */
  readonly step: 1 | -1;
  readonly optional?: boolean;
  /** It can be kept for a later level. */
  readonly banked?: boolean;
  /** It needs a trainer under Downtime Training. */
  readonly taught?: boolean;
  /** The second half of a pair is asked only once the first is made. */
  readonly ready?: () => boolean;
  /** `level` is the one whose gates apply, and `entry` the answer being replayed, if any. */
  readonly refusal: (skill: string, level: number, entry?: Entry) => Text | undefined;
  readonly apply: (skill: string) => void;
}

export const moveId = ({ kind, index }: Pick<Move, "kind" | "index">): string => `tiers.${kind}.${index}`;

const unless = (allowed: boolean, key: string): Text | undefined =>
  allowed ? undefined : text(`tiers.refusal.${key}`);

/** An increase or a purchase. */
export function increase(spread: Spread, kind: MoveKind, index: number, level: number): Move {
  return {
    kind,
    index,
    level,
    step: 1,
    banked: true,
    taught: true,
    refusal: (skill, at, entry) =>
      raiseRefusal({ ...spread, level: at }, skill, kind === "buy" && (entry?.spent ?? spread.level) === 1),
    apply: (skill) => raise(spread, skill),
  };
}

/** A free tier at creation. */
function pick(spread: Spread, kind: MoveKind, index: number): Move {
  return {
    kind,
    index,
    level: 1,
    step: 1,
    refusal(skill) {
      const rank = rankIn(spread, skill);
      return unless(rank === UNTRAINED || (rank === TRAINED && spread.gift?.skill === skill), "notUntrained");
    },
    apply(skill) {
      const { points } = spread;
      raise(spread, skill);
      spread.points = points;
    },
  };
}

/** Everything that the hero's ancestry, levels and rewards give, in the order in which a baseline uses it up. */
export function earnedMoves(spread: Spread, extraPicks: number, rewards: number): Move[] {
  const { config, level } = spread;
  const picks = (kind: MoveKind, count: number) =>
    range(1, config.facets ? 0 : count).map((index) => pick(spread, kind, index));
  if (config.pointBuy) return picks("extra", extraPicks);
  return [
    ...picks("start", STARTING_PICKS),
    ...picks("extra", extraPicks),
    ...range(1, level).flatMap((at) => (levelIncome(config, at) ? [increase(spread, "increase", at, at)] : [])),
    ...range(1, rewards).map((index) => increase(spread, "bonus", index, level)),
  ];
}

export function flawMoves(spread: Spread): Move[] {
  let taken = false;
  const flaw: Move = {
    kind: "flaw",
    index: 1,
    level: 1,
    step: -1,
    optional: true,
    refusal: (skill) => unless(rankIn(spread, skill) === UNTRAINED, "notUntrained"),
    apply(skill) {
      lower(spread, skill);
      taken = true;
    },
  };
  const reward: Move = {
    ...pick(spread, "reward", 1),
    ready: () => taken,
    refusal: (skill) => unless(rankIn(spread, skill) + 1 === EXPERT, "notTrained"),
  };
  return spread.config.pointBuy ? [flaw] : [flaw, reward];
}

export function flexibleMove(spread: Spread, apply: (skill: string) => void): Move {
  // Once saved it is never refused: without room it lies idle.
  const refusal: Move["refusal"] = (skill, _, entry) => (entry?.inputs ? undefined : flexibleRefusal(spread, skill));
  return { kind: "flexible", index: 1, level: 1, step: 1, refusal, apply };
}

export function unlearn(spread: Spread, index: number, level: number): Move {
  return {
    kind: "unlearn",
    index,
    level,
    step: -1,
    optional: true,
    banked: true,
    refusal: (skill) => lowerRefusal(spread, skill),
    apply: (skill) => lower(spread, skill),
  };
}

/** Nothing changes until both halves are chosen. */
export function swapMoves(spread: Spread, level: number): Move[] {
  let down = "";
  return [
    { ...unlearn(spread, level, level), kind: "down", apply: (skill) => (down = skill) },
    {
      ...increase(spread, "up", level, level),
      ready: () => !!down,
      refusal: (skill) => swapRefusal(spread, down, skill),
      apply(skill) {
        lower(spread, down);
        raise(spread, skill);
      },
    },
  ];
}
