import type { JsonObject } from "../json";
import type { Choice, DiceChoice, Walk } from "../progression/choice";
import type { Entry } from "../progression/ledger";
import { text, type Text, type TextData } from "../text";
import type { TwentySidedFacts, TwentySidedState } from "./build";
import { readChanges } from "./changes";
import type { TwentySidedConfig } from "./settings";

export const VARIANT = "twentySided";
/** Stands for a name that the table has not settled yet. */
export const UNNAMED = "?";
const LONGEST_NAME = 200;

export const say = (key: string, data?: TextData): Text => text(`${VARIANT}.${key}`, data);

export function judgeWords(value: unknown): Text | undefined {
  const fits = typeof value === "string" && value.trim() && value.length <= LONGEST_NAME;
  return fits ? undefined : say("refusal.words", { most: LONGEST_NAME });
}

/** A choice answered in the player's own words. It may be left unnamed, and then stays open to revision. */
export function inWords(journey: Journey, id: string, names: readonly string[]): Omit<Choice, "level" | "label"> {
  const options = (names.length > 0 ? names : [UNNAMED]).map((value) => ({ value }));
  const answer = journey.walk.peek(id);
  const revisable = !answer?.inputs || answer.value === UNNAMED;
  return { id, options, judge: judgeWords, field: "text", revisable };
}

/** A whole number that an entry kept among its inputs. */
export function keptNumber(entry: Entry | undefined, name: string): number | undefined {
  const value = entry?.inputs?.[name];
  return typeof value === "number" && Number.isInteger(value) ? value : undefined;
}

/** Whether the field was mapped when the entry was saved. A draft has no inputs yet. */
export function mayWrite({ inputs }: Entry, field: "maxHp" | "gold"): boolean {
  return !inputs || (Array.isArray(inputs.writes) && inputs.writes.includes(field));
}

export interface Decision {
  readonly value: string;
  readonly entry: Entry;
}

/** One walk through a character's Levels: the ledger, the rules' inputs and the state so far. */
export class Journey {
  readonly state: TwentySidedState;

  constructor(
    readonly walk: Walk,
    readonly config: TwentySidedConfig,
    readonly facts: TwentySidedFacts,
  ) {
    this.state = {
      level: facts.level,
      startingLevel: facts.startingLevel,
      tags: [],
      intuition: facts.intuition ?? 0,
      skillBonus: this.skillBonusAt(facts.level),
      skillBonusUnset: facts.skillBonus === undefined && config.skillBonus.every((bonus) => bonus === 0),
      levelsOwed: 0,
      levels: [],
      gems: [],
      feats: [],
      features: [],
      multiclasses: [],
      lists: [],
      changes: readChanges(walk),
      grants: [],
    };
  }

  skillBonusAt(level: number): number {
    return this.facts.skillBonus ?? this.config.skillBonus[level] ?? 0;
  }

  decide(choice: Choice): Decision | undefined {
    const entry = this.ask(choice);
    return entry && { value: String(entry.value).trim(), entry };
  }

  ask(choice: Choice): Entry | undefined {
    return this.walk.ask({ ...choice, inputs: this.#withSetting(choice.inputs) });
  }

  roll(choice: DiceChoice): ReturnType<Walk["roll"]> {
    return this.walk.roll({ ...choice, inputs: this.#withSetting(choice.inputs) });
  }

  /** Where an answer stands among the others. A changed one keeps its place, and unmade choices come last. */
  orderOf(id: string): number {
    const entry = this.walk.peek(id);
    return keptNumber(entry, "order") ?? entry?.order ?? Number.MAX_SAFE_INTEGER;
  }

  // A later change of the starting Level, or of the mapping, leaves alone what is already played.
  #withSetting(inputs?: JsonObject): JsonObject {
    return { ...inputs, start: this.facts.startingLevel, writes: this.facts.writes };
  }
}
