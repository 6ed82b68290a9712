import { SKILL_KEYS, STAT_KEYS } from "./config";
import type { CharacterData, RuleData } from "./schema";

interface RuleTarget {
  system: CharacterData;
  tags: Set<string>;
  levels: { character: number };
}

const named = <Key extends string>(all: Key[], names: string[] = []): Key[] =>
  all.filter((key) => names.includes("all") || names.includes(key));

/** One of an item's rules. Only the types that reach stats, skills and initiative have an effect here. */
export class Rule<Owner = unknown> {
  readonly id: string | undefined;
  readonly type: string;
  readonly disabled: boolean;
  readonly priority: number;
  readonly item: Owner;
  readonly #data: RuleData;

  constructor(data: RuleData, item: Owner) {
    this.id = data.id;
    this.type = data.type;
    this.disabled = data.disabled ?? false;
    this.priority = data.priority ?? 1;
    this.item = item;
    this.#data = data;
  }

  prePrepareData(actor: RuleTarget): void {
    if (!this.#applies(actor)) return;
    const { skills, abilities } = actor.system;
    if (this.type === "skillBonus") {
      for (const key of named(SKILL_KEYS, this.#data.skills)) skills[key].bonus += this.#amount(actor);
    } else if (this.type === "abilityBonus") {
      for (const key of named(STAT_KEYS, this.#data.abilities)) abilities[key].bonus += this.#amount(actor);
    }
  }

  afterPrepareData(actor: RuleTarget): void {
    if (!this.#applies(actor)) return;
    const { skills, attributes } = actor.system;
    if (this.type === "initiativeBonus") {
      attributes.initiative.mod = (attributes.initiative.mod ?? 0) + this.#amount(actor);
    } else if (this.type === "initiativeRollMode") {
      this.#changeRollMode(attributes.initiative, actor);
    } else if (this.type === "skillRollMode") {
      for (const key of named(SKILL_KEYS, this.#data.skills)) this.#changeRollMode(skills[key], actor);
    }
  }

  #changeRollMode(target: { defaultRollMode: number }, actor: RuleTarget): void {
    target.defaultRollMode = this.#amount(actor) + (this.#data.mode === "adjust" ? target.defaultRollMode : 0);
  }

  #amount(actor: RuleTarget): number {
    return this.#data.value === "@level" ? actor.levels.character : Number(this.#data.value) || 0;
  }

  #applies(actor: RuleTarget): boolean {
    return Object.entries(this.#data.predicate ?? {}).every(([key, value]) => actor.tags.has(`${key}:${value}`));
  }
}
