import { checkOutcome } from "./checks";
import type { CheckTerms, TierDie } from "./dice";

/** In lowest terms. */
export interface Fraction {
  numerator: number;
  denominator: number;
}

/** Each result of a roll, with the number of equally likely ways to get it. */
type Distribution = { value: number; ways: number }[];

/** Keeps every count of ways an exact integer. */
const MOST_ADVANTAGE = 6;

const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : Math.abs(a));

function fraction(numerator: number, denominator: number): Fraction {
  const divisor = gcd(numerator, denominator);
  return { numerator: numerator / divisor, denominator: denominator / divisor };
}

function keepHighest(count: number, faces: number): Distribution {
  return Array.from({ length: faces }, (_, below) => ({
    value: below + 1,
    ways: (below + 1) ** count - below ** count,
  }));
}

function d20Results(advantage: number): Distribution {
  const results = keepHighest(Math.abs(advantage) + 1, 20);
  return advantage < 0 ? results.map(({ value, ways }) => ({ value: 21 - value, ways })) : results;
}

function dieResults(die?: TierDie): Distribution {
  if (!die) return [{ value: 0, ways: 1 }];
  return keepHighest(die.count, die.faces).map(({ value, ways }) => ({ value: die.sign * value, ways }));
}

function mean(results: Distribution): Fraction {
  return fraction(
    results.reduce((sum, { value, ways }) => sum + value * ways, 0),
    results.reduce((sum, { ways }) => sum + ways, 0),
  );
}

export const dieMean = (die?: TierDie): Fraction => mean(dieResults(die));

/** `advantage` counts extra d20s, negative for disadvantage. It never touches the tier die. */
export function successChance({ bonus, die }: Omit<CheckTerms, "capCut">, dc: number, advantage = 0): Fraction {
  if (!Number.isInteger(advantage) || Math.abs(advantage) > MOST_ADVANTAGE) {
    throw new RangeError(`advantage must be a whole number from -${MOST_ADVANTAGE} to ${MOST_ADVANTAGE}`);
  }
  const tierResults = dieResults(die);
  return mean(
    d20Results(advantage).flatMap((d20) =>
      tierResults.map((tier) => ({
        value: Number(checkOutcome({ d20: d20.value, total: d20.value + tier.value + bonus, dc }).success),
        ways: d20.ways * tier.ways,
      })),
    ),
  );
}

/** A percentage to one decimal place. */
export const percent = ({ numerator, denominator }: Fraction): number =>
  Math.round((1000 * numerator) / denominator) / 10;
