import * as v from "valibot";
import { withPlainMinus } from "../../minus";
import { range, TOP_LEVEL } from "../../numbers";
import { parseOrRefuse } from "../../settings/faults";
import { refuse, text } from "../../text";
import { parseArgument, partySizeField, wholeNumber } from "./fields";
import { foeXp, rate, threatBudget, THREATS, xpTable, type Foe, type Rating, type Threat, type XpRules } from "./xp";

export const MOST_FOES = 1000;
export const partyLevelField = wholeNumber(-1, TOP_LEVEL);
/** From a weak creature of level −1 to the highest that the system stores. */
export const foeLevelField = wholeNumber(-2, 30);
export const foeCountField = wholeNumber(1, 100);
const PRINTED_LEVELS = range(-1, 25);

export interface Encounter {
  readonly partyLevel: number;
  readonly partySize: number;
  readonly foes: readonly Foe[];
}

export interface PricedFoe extends Foe {
  readonly xp: number;
  /** Its level less the party's. */
  readonly gap: number;
  readonly offTable?: "above" | "below";
}

export interface Assessment extends Rating {
  readonly partyLevel: number;
  readonly budgets: Readonly<Record<Threat, number>>;
  readonly beyondExtreme: boolean;
  readonly foes: readonly PricedFoe[];
}

// The length is checked first, so that a huge list is refused without being read.
const listOf = <Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Item[]> =>
  v.optional(v.pipe(v.array(v.unknown()), v.maxLength(MOST_FOES), v.array(item)), []);

const ENCOUNTER = {
  partyLevel: partyLevelField,
  partySize: partySizeField,
  creatures: listOf(foeLevelField),
  hazards: listOf(v.strictObject({ level: foeLevelField, complex: v.optional(v.boolean(), false) })),
};

/** Reads `{ partyLevel, partySize, creatures, hazards }`, or throws a `Refusal` that names the field. */
export function readEncounter(input: unknown): Encounter {
  const { creatures, hazards, ...party } = parseArgument(ENCOUNTER, input);
  const foes = [
    ...creatures.map((level) => ({ level })),
    ...hazards.map(({ level, complex }) => ({ level, simple: !complex })),
  ];
  return { ...party, foes };
}

export function price(foe: Foe, partyLevel: number, rules: XpRules): PricedFoe {
  const gap = foe.level - partyLevel;
  const offTable = 2 * Math.abs(gap) > xpTable(foe, rules).length && (gap > 0 ? "above" : "below");
  return { ...foe, gap, xp: foeXp(foe, partyLevel, rules), ...(offTable && { offTable }) };
}

export function assess({ partyLevel, partySize, foes }: Encounter, rules: XpRules): Assessment {
  const rating = rate(foes, partyLevel, partySize, rules);
  const budgets = Object.fromEntries(THREATS.map((threat) => [threat, threatBudget(threat, partySize, rules)]));
  return {
    ...rating,
    partyLevel,
    budgets: budgets as Record<Threat, number>,
    beyondExtreme: rating.xp > rating.budget,
    foes: foes.map((foe) => price(foe, partyLevel, rules)),
  };
}

/** For one or two characters the low budget is no more than the trivial one, and nothing is rated low. */
export function reachableThreats({ budgets }: Pick<Assessment, "budgets">): Threat[] {
  return THREATS.filter((threat) => threat !== "low" || budgets.low > budgets.trivial);
}

export interface Addition {
  readonly level: number;
  readonly xp: number;
  /** How many of them would fit. */
  readonly count: number;
}

/** The creatures on the table that the XP left in a budget would pay for, strongest first. */
export function additions(xpLeft: number, partyLevel: number, rules: XpRules): Addition[] {
  return PRINTED_LEVELS.map((level) => price({ level }, partyLevel, rules))
    .filter(({ xp, offTable }) => !offTable && xp <= xpLeft)
    .map(({ level, xp }) => ({ level, xp, count: Math.floor(xpLeft / xp) }))
    .reverse();
}

/** Which way a foe is so far from the party that its XP may mislead. */
export function wideGap({ gap }: PricedFoe, warnFrom: number): "above" | "below" | undefined {
  if (Math.abs(gap) < warnFrom) return undefined;
  return gap > 0 ? "above" : "below";
}

const LONGEST_TYPED_LIST = 500;

/** Reads levels as a GM types them: "11, 7x2" is one foe of level 11 and two of level 7. */
export function readTypedLevels(typed: string): { level: number; count: number }[] {
  const field = text("gm.encounter.levels");
  const list = parseOrRefuse(v.pipe(v.string(), v.maxLength(LONGEST_TYPED_LIST)), typed, field);
  const tidy = withPlainMinus(list.normalize("NFKC")).replace(/\s*[x×*]\s*/gi, "x");
  const words = tidy.split(/[\s,;]+/).filter(Boolean);
  if (words.length === 0) refuse("gm.encounter.noLevels", { field });
  return words.map((word) => {
    const [, level, count = 1] =
      /^([-+]?\d+)(?:x(\d+))?$/.exec(word) ?? refuse("gm.encounter.notALevel", { field, word });
    return {
      level: parseOrRefuse(foeLevelField, Number(level) + 0, field),
      count: parseOrRefuse(foeCountField, Number(count), text("gm.encounter.count")),
    };
  });
}
