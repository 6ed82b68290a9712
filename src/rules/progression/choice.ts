import type { Json, JsonObject } from "../json";
import type { Label, Text } from "../text";
import type { Entry } from "./ledger";

export interface Option {
  readonly value: string;
  /** Why it cannot be taken. */
  readonly refusal?: Text;
  /** What it changes, in the rule's own unit (a potency bonus, a tier's rank). */
  readonly from?: number;
  readonly to?: number;
  /** Copied into the entry when this option is saved, beside the choice's own. */
  readonly inputs?: JsonObject;
}

interface Question {
  /** Unique across variants, and stable for good, since entries name it: "abp.3.new". */
  readonly id: string;
  /** The level that earns it. */
  readonly level: number;
  readonly label: Text;
  /** Copied into the entry when it is saved. */
  readonly inputs?: JsonObject;
}

export interface Choice extends Question {
  readonly options: readonly Option[];
  /** It may be left unmade, and is not counted as owed. */
  readonly optional?: boolean;
  /** It can be kept for later, so its answer lies dormant below the level at which it was spent. */
  readonly banked?: boolean;
  /** A new answer may take the place of a valid one. */
  readonly revisable?: boolean;
  /** Judges a value that is not among the options. Without it, every such value is refused. */
  readonly judge?: (value: Json) => Text | undefined;
  /** The field that the dialog offers for such a value. */
  readonly field?: "text" | "number";
  /** Set by the engine on a choice that is answered by rolling. */
  readonly dice?: readonly string[];
}

export interface DiceChoice extends Question {
  /** One formula for each separate roll: `["1d20", "1d20"]`. */
  readonly dice: readonly string[];
}

/** A choice as it was met in a replay. It is pending when it has no `entry`. */
export interface Step {
  readonly choice: Choice;
  readonly entry?: Entry;
  /** An answer that was given and cannot stand. */
  readonly refused?: { readonly entry: Entry; readonly reason: Text };
}

export interface Problem {
  /** `suspended` is an answer that the rules no longer ask for; `rule` is reported by the variant itself. */
  readonly kind: "illegal" | "conflict" | "suspended" | "rule";
  readonly entry?: Entry;
  readonly label?: Label;
  readonly reason: Text;
}

/** What a variant's rules see of the ledger while they walk through a character's levels. */
export interface Walk {
  /** Puts a choice, and returns its answer if there is a legal one. */
  ask(choice: Choice): Entry | undefined;
  /** Puts a roll, and returns the total of each formula once they are stored. */
  roll(choice: DiceChoice): { readonly entry: Entry; readonly totals: readonly number[] } | undefined;
  /** The answer or roll given to a choice, whether or not it is legal or dormant. */
  peek(id: string): Entry | undefined;
  /** Live events of one name, oldest first, at every level: the rules decide which count. */
  events(name: string): readonly Entry[];
  /** Excuses answers that are rightly no longer asked for, so that they are not reported as suspended. */
  setAside(test: (entry: Entry) => boolean): void;
  report(reason: Text, entry?: Entry): void;
}

/** What the rules need to know of a character. Plain data, since a replay is reused while they are equal. */
export interface Facts {
  readonly level: number;
}

export interface Rules<Config = unknown, F extends Facts = Facts, State = unknown> {
  readonly variant: string;
  /** Pure and deterministic. It asks only for choices earned at or below `facts.level`. */
  walk(walk: Walk, config: Config, facts: F): State;
}

export interface Replay<State = unknown> {
  readonly state: State;
  readonly steps: readonly Step[];
  /** Unmade choices, earliest first. */
  readonly pending: readonly Choice[];
  readonly problems: readonly Problem[];
}
