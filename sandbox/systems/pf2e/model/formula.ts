import { getProperty } from "../../../core";

type Helper = (...values: number[]) => number | boolean | null | undefined;

const HELPERS: Record<string, Helper> = {
  abs: Math.abs,
  ceil: Math.ceil,
  floor: Math.floor,
  max: Math.max,
  min: Math.min,
  round: Math.round,
  clamp: (value, low, high) => Math.min(high, Math.max(value, low)),
  ternary: (condition, yes, no) => (condition ? yes : no),
  eq: (left, right) => left === right,
  ne: (left, right) => left !== right,
  gt: (left, right) => left > right,
  gte: (left, right) => left >= right,
  lt: (left, right) => left < right,
  lte: (left, right) => left <= right,
  btwn: (value, low, high) => value >= low && value <= high,
  when: (condition, value) => (condition ? value : null),
  match: (...cases) => cases.find((value) => value !== null) ?? 0,
};

const compiled = new Map<string, number | null>();

/** Only digits, operators and the helpers above ever reach the evaluator. */
function evaluate(expression: string): number | null {
  const bare = expression.replace(/[a-z]+(?=\()/g, (name) => (Object.hasOwn(HELPERS, name) ? "" : name));
  if (!/^[-+*/(),.\d\s]+$/.test(bare)) return null;
  try {
    const result = Number(new Function(...Object.keys(HELPERS), `return ${expression}`)(...Object.values(HELPERS)));
    return Number.isFinite(result) ? result : null;
  } catch {
    return null;
  }
}

/** The value of arithmetic such as `3 * @actor.level`, or null when the text is not arithmetic. */
export function resolveFormula(formula: string, data: object): number | null {
  const expression = formula.replace(/@([a-z][\w.-]*\w)/gi, (_, path: string) => {
    return `(${Number(getProperty(data, path)) || 0})`;
  });
  if (!compiled.has(expression)) compiled.set(expression, evaluate(expression));
  return compiled.get(expression) ?? null;
}
