import { text, type Text } from "../text";
import type { AncestryEntry, TiersConfig } from "./settings";
import { SKILLS } from "./skills";
import { EXPERT, FLAWED, gateLevel, stepCost, tierName, topRank, TRAINED, UNTRAINED } from "./tiers";

/** `stat` and `skill` are "none" when unset. `skill` is the one whose ancestry entries the Facet takes over. */
export interface Facet {
  readonly key: string;
  readonly name: string;
  readonly stat: string;
  readonly skill: string;
}

/** A hero's permanent tiers part-way through their history. A "skill" is a Facet's key when Facets are in use. */
export interface Spread {
  readonly config: TiersConfig;
  readonly level: number;
  readonly ranks: Record<string, number>;
  /** How often each skill has been raised. */
  readonly raises: Record<string, number>;
  /** The skill that an ancestry raised. It ignores the Expert gate, and never falls below `floor`. */
  readonly gift?: { readonly skill: string; readonly floor: number };
  /** Unspent, under point buy. */
  points: number;
  /** Whether one more skill may become Expert ahead of its gate. */
  earlyExpert: boolean;
}

/** `traits` names the hero's ancestry trait in several ways, the most reliable first. */
export function findAncestry(config: TiersConfig, traits: readonly string[]): AncestryEntry | undefined {
  return traits.flatMap((trait) => config.ancestries.filter(({ matches }) => matches.includes(trait)))[0];
}

const baseRank = (config: TiersConfig): number => (config.facets ? TRAINED : UNTRAINED);

export function startingSpread(
  config: TiersConfig,
  level: number,
  facets: readonly Facet[],
  ancestry?: AncestryEntry,
): Spread {
  const subjects = config.facets ? facets : SKILLS.map((key) => ({ key, skill: key }));
  const ranks = Object.fromEntries(subjects.map(({ key }) => [key, baseRank(config)]));
  const keyOf = (name = "none") => name !== "none" && subjects.find(({ skill }) => skill === name)?.key;
  const flawed = (config.flaws || config.halfGiantFlaw === "always") && keyOf(ancestry?.flawed);
  const skill = keyOf(ancestry?.skill);
  const gift = ancestry && skill ? { skill, floor: config.facets ? EXPERT : ancestry.rank } : undefined;
  if (flawed) ranks[flawed] = FLAWED;
  if (gift) ranks[gift.skill] = gift.floor;
  return { config, level, ranks, raises: {}, gift, points: 0, earlyExpert: config.pointBuy };
}

export const rankIn = (spread: Spread, skill: string): number => spread.ranks[skill] ?? UNTRAINED;

export const unknownRefusal = (spread: Spread, skill: string): Text | undefined =>
  Object.hasOwn(spread.ranks, skill) ? undefined : text("tiers.refusal.unknown", { skill });

/** Why the hero's level or the top tier keeps a skill from `rank`. `exemptUpTo` waives the gates up to that rank. */
export function limitRefusal(
  { config, level }: Pick<Spread, "config" | "level">,
  rank: number,
  exemptUpTo = TRAINED,
): Text | undefined {
  if (rank > topRank(config)) return text("tiers.refusal.top");
  const gate = gateLevel(config, rank);
  if (rank > exemptUpTo && level < gate) return text("tiers.refusal.gate", { tier: tierName(config, rank), gate });
  return undefined;
}

/** `atCreation` lets the step use the hero's one early Expert. `refund` is what the other half of a swap returns. */
export function raiseRefusal(spread: Spread, skill: string, atCreation = false, refund = 0): Text | undefined {
  const rank = rankIn(spread, skill) + 1;
  const exempt = spread.gift?.skill === skill || (atCreation && spread.earlyExpert);
  const cost = stepCost(spread.config, rank);
  const points = spread.points + refund;
  return (
    unknownRefusal(spread, skill) ??
    limitRefusal(spread, rank, exempt ? EXPERT : TRAINED) ??
    (spread.config.pointBuy && cost > points ? text("tiers.refusal.cost", { cost, points }) : undefined)
  );
}

export function lowerRefusal(spread: Spread, skill: string): Text | undefined {
  const { config, gift } = spread;
  const rank = rankIn(spread, skill);
  if (rank <= baseRank(config)) return text("tiers.refusal.floor", { tier: tierName(config, rank) });
  return gift?.skill === skill && rank <= gift.floor ? text("tiers.refusal.gift") : undefined;
}

export function swapRefusal(spread: Spread, down: string, up: string): Text | undefined {
  if (down === up) return text("tiers.refusal.same");
  return lowerRefusal(spread, down) ?? raiseRefusal(spread, up, false, stepCost(spread.config, rankIn(spread, down)));
}

export function raise(spread: Spread, skill: string): void {
  const rank = rankIn(spread, skill) + 1;
  if (spread.gift?.skill !== skill && limitRefusal(spread, rank)) spread.earlyExpert = false;
  spread.ranks[skill] = rank;
  spread.raises[skill] = (spread.raises[skill] ?? 0) + 1;
  spread.points -= stepCost(spread.config, rank);
}

export function lower(spread: Spread, skill: string): void {
  const rank = rankIn(spread, skill);
  spread.ranks[skill] = rank - 1;
  spread.points += stepCost(spread.config, rank);
}

export const hasFlaw = (spread: Spread): boolean => Object.values(spread.ranks).includes(FLAWED);

/**
 * Takes on a whole spread at once, paying from `points` under either way of advancing.
 * It goes as far as the budget and the gates allow, and returns the first reason for stopping short.
 */
export function adoptRanks(spread: Spread, wanted: Readonly<Record<string, number>>): Text | undefined {
  const { config } = spread;
  const targets = Object.entries(wanted);
  let reason: Text | undefined;
  for (const [skill, rank] of targets) {
    if (rank === FLAWED && spread.ranks[skill] === UNTRAINED && config.flaws && !hasFlaw(spread)) {
      lower(spread, skill);
      spread.earlyExpert = true;
    }
  }
  for (const [skill, rank] of targets) {
    let refusal = rank < rankIn(spread, skill) ? text("tiers.refusal.tooLow") : undefined;
    while (!refusal && rankIn(spread, skill) < rank) {
      refusal = spread.points < 1 ? text("tiers.refusal.budget") : raiseRefusal(spread, skill, true);
      if (!refusal) raise(spread, skill);
    }
    reason ??= refusal;
  }
  return reason;
}
