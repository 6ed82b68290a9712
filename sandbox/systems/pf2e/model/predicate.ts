type Comparison = "eq" | "gt" | "gte" | "lt" | "lte";
type Junction = "and" | "or" | "nand" | "nor" | "xor" | "iff";

export type Statement =
  | string
  | (Partial<Record<Comparison, [string, string | number]>> &
      Partial<Record<Junction, Statement[]>> & { not?: Statement; if?: Statement; then?: Statement });

const COMPARISONS: [Comparison, (left: number, right: number) => boolean][] = [
  ["eq", (left, right) => left === right],
  ["gt", (left, right) => left > right],
  ["gte", (left, right) => left >= right],
  ["lt", (left, right) => left < right],
  ["lte", (left, right) => left <= right],
];

const JUNCTIONS: [Junction, (passed: number, total: number) => boolean][] = [
  ["and", (passed, total) => passed === total],
  ["or", (passed) => passed > 0],
  ["nand", (passed, total) => passed < total],
  ["nor", (passed) => passed === 0],
  ["xor", (passed) => passed === 1],
  ["iff", (passed, total) => passed === 0 || passed === total],
];

/** An operand is a number, or the prefix of roll options that end in one, such as `self:level`. */
function operandValues(operand: string | number, options: ReadonlySet<string>): number[] {
  if (!Number.isNaN(Number(operand))) return [Number(operand)];
  const prefix = `${operand}:`;
  return [...options]
    .filter((option) => option.startsWith(prefix))
    .map((option) => Number(option.slice(prefix.length)));
}

function holds(statement: Statement, options: ReadonlySet<string>): boolean {
  if (typeof statement === "string") return options.has(statement);
  if (statement.not) return !holds(statement.not, options);
  if (statement.if && statement.then) return !holds(statement.if, options) || holds(statement.then, options);
  for (const [key, decide] of JUNCTIONS) {
    const parts = statement[key];
    if (parts) return decide(parts.filter((part) => holds(part, options)).length, parts.length);
  }
  for (const [key, compare] of COMPARISONS) {
    const operands = statement[key];
    if (!operands) continue;
    const rights = operandValues(operands[1], options);
    return operandValues(operands[0], options).some((left) => rights.some((right) => compare(left, right)));
  }
  return false;
}

export class Predicate extends Array<Statement> {
  static override get [Symbol.species](): ArrayConstructor {
    return Array;
  }

  constructor(...statements: (Statement | Statement[])[]) {
    super();
    this.push(...statements.flat());
  }

  static test(statements: Statement[] = [], options: Iterable<string>): boolean {
    return new Predicate(statements).test(options);
  }

  test(options: Iterable<string>): boolean {
    if (this.length === 0) return true;
    const set = options instanceof Set ? options : new Set(options);
    return this.every((statement) => holds(statement, set));
  }

  toObject(): Statement[] {
    return structuredClone([...this]);
  }
}
