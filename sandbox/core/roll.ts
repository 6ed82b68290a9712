import { DiceRoll, NumberGenerator } from "@dice-roller/rpg-dice-roller";
import { generation } from "./address";
import { CONFIG } from "./config";
import type { Document } from "./documents/document";
import { fail, refuse } from "./failures";
import { type Data, getProperty } from "./objects";
import { escapeHTML } from "./utils";

const DIE = /(?<![\w.])(\d*)d(\d+)((?:[a-z]+\d*)*)/gi;
const FLAVOR = /\[[^\]]*\]/g;

let fixedFaces: number[] = [];

/** Makes this tab's next dice show these faces, in order. After them, dice are random again. */
export function fixDice(faces: number[]): void {
  fixedFaces = [...faces];
}

export interface DieResult {
  result: number;
  active: boolean;
  discarded?: boolean;
}

interface EvaluateOptions {
  minimize?: boolean;
  maximize?: boolean;
  allowInteractive?: boolean;
  strict?: boolean;
}

function keep(die: Die, modifier: string, sign: 1 | -1): void {
  const ranked = die.results.filter(({ active }) => active).sort((a, b) => sign * (b.result - a.result));
  for (const result of ranked.slice(Number(/\d+/.exec(modifier) ?? 1)))
    Object.assign(result, { active: false, discarded: true });
}

export class Die {
  /** Modifiers by their letters. A system adds its own here. */
  static MODIFIERS: Record<string, (this: Die, modifier: string) => void> = {
    k(modifier) {
      keep(this, modifier, 1);
    },
    kh(modifier) {
      keep(this, modifier, 1);
    },
    kl(modifier) {
      keep(this, modifier, -1);
    },
  };

  results: DieResult[] = [];

  constructor(
    readonly number: number,
    readonly faces: number,
    readonly modifiers: string[],
  ) {}

  get total(): number {
    return this.values.reduce((sum, value) => sum + value, 0);
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  evaluate({ minimize, maximize }: EvaluateOptions): this {
    if (this.number > 999) throw new Error("You may not evaluate a DiceTerm with more than 999 requested results");
    const face = (): number =>
      minimize ? 1 : maximize ? this.faces : (fixedFaces.shift() ?? NumberGenerator.generator.integer(1, this.faces));
    this.results = Array.from({ length: this.number }, () => ({ result: face(), active: true }));
    for (const modifier of this.modifiers) {
      const apply = Die.MODIFIERS[modifier.replace(/\d+$/, "").toLowerCase()];
      if (!apply) throw new Error(`Unknown dice modifier "${modifier}"`);
      apply.call(this, modifier);
    }
    return this;
  }
}

export interface RollJSON {
  formula: string;
  total?: number;
  options: Data;
  results: DieResult[][];
}

/** Dice terms are rolled here, so that Foundry's modifiers apply. The dice library does the arithmetic. */
export class Roll {
  readonly formula: string;
  readonly dice: Die[];
  total: number | undefined;

  constructor(
    formula: string,
    readonly data: object = {},
    readonly options: Data = {},
  ) {
    this.formula = Roll.replaceFormulaData(formula, data, { missing: "0" }).trim();
    this.dice = [...this.formula.replace(FLAVOR, "").matchAll(DIE)].map(
      ([, number, faces, modifiers]) =>
        new Die(Number(number || 1), Number(faces), modifiers?.match(/[a-z]+\d*/gi) ?? []),
    );
  }

  static create(formula: string, data?: object, options?: Data): Roll {
    return new this(formula, data, options);
  }

  static replaceFormulaData(formula: string, data: object, { missing }: { missing?: string } = {}): string {
    return formula.replace(/@([\w.-]*\w)/g, (match, path: string) =>
      String(getProperty(data, path) ?? missing ?? match),
    );
  }

  static safeEval(expression: string): number {
    // The library's grammar has no unary plus, nor a minus before a bracket.
    const tidy = expression
      .replace(/\s+/g, "")
      .replace(/(^|[-+*/(,])\++/g, "$1")
      .replace(/(^|[-+*/(,])-(?=[(a-z])/g, "$1-1*");
    return /^-?\d+$/.test(tidy) ? Number(tidy) : new DiceRoll(tidy).total;
  }

  static validate(formula: string): boolean {
    try {
      return Number.isFinite(new this(formula).evaluateSync({ minimize: true }).total);
    } catch {
      return false;
    }
  }

  static fromData({ formula, total, options, results }: RollJSON): Roll {
    const roll = Object.assign(new this(formula, {}, options), { total });
    roll.dice.forEach((die, index) => (die.results = results[index] ?? []));
    return roll;
  }

  get isDeterministic(): boolean {
    return this.dice.length === 0;
  }

  get _evaluated(): boolean {
    return this.total !== undefined;
  }

  /** The formula with each dice term replaced by its total. */
  get result(): string {
    const totals = this.dice.map(({ total }) => total);
    return this.formula.replace(FLAVOR, "").replace(DIE, () => String(totals.shift()));
  }

  async evaluate(options: EvaluateOptions = {}): Promise<this> {
    return this.#evaluate(options);
  }

  evaluateSync(options: EvaluateOptions = {}): this {
    if (this.isDeterministic || options.minimize || options.maximize) return this.#evaluate(options);
    if (options.strict === false) return this.#evaluate({ minimize: true });
    throw new Error("This Roll contains terms that cannot be synchronously evaluated");
  }

  roll(options?: EvaluateOptions): Promise<this> {
    return this.evaluate(options);
  }

  #evaluate(options: EvaluateOptions): this {
    if (this._evaluated) refuse(`The roll ${this.formula} has already been evaluated`);
    for (const die of this.dice) die.evaluate(options);
    this.total = Roll.safeEval(this.result);
    return this;
  }

  async render(): Promise<string> {
    const faces = this.dice
      .flatMap(({ results }) => results)
      .map(({ result, active }) => `<li class="roll die${active ? "" : " discarded"}">${result}</li>`);
    return `<div class="dice-roll"><div class="dice-formula">${escapeHTML(this.formula)}</div>
      <ol class="dice-rolls">${faces.join("")}</ol><div class="dice-total">${this.total}</div></div>`;
  }

  async toMessage(
    data: object = {},
    options: { create?: boolean; rollMode?: string; messageMode?: string } = {},
  ): Promise<Document | Data | undefined> {
    const [current, other] =
      generation >= 14 ? (["messageMode", "rollMode"] as const) : (["rollMode", "messageMode"] as const);
    if (options[other]) fail(`Roll#toMessage takes ${current} on Foundry ${generation}, not ${other}`);
    if (!this._evaluated) await this.evaluate();
    const message: Data = { content: String(this.total), ...data, rolls: [this.toJSON()] };
    const { documentClass } = CONFIG.ChatMessage;
    if (options[current])
      Reflect.get(documentClass, generation >= 14 ? "applyMode" : "applyRollMode")(message, options[current]);
    return options.create === false ? message : documentClass.create(message);
  }

  toJSON(): RollJSON {
    return {
      formula: this.formula,
      total: this.total,
      options: this.options,
      results: this.dice.map(({ results }) => results),
    };
  }
}
