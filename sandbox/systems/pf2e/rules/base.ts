import type { ActorPF2e } from "../actors/base";
import { getProperty } from "../../../core";
import type { ItemPF2e } from "../items/base";
import { resolveFormula } from "../model/formula";
import { Predicate, type Statement } from "../model/predicate";
import { label } from "../model/text";

export interface RuleSource {
  key: string;
  slug?: string | null;
  label?: string;
  priority?: number;
  predicate?: Statement[];
  ignored?: boolean;
  requiresEquipped?: boolean;
  requiresInvestment?: boolean;
}

/** A rule's own fields are copied onto it from its source, so subclasses only declare them. */
export class RuleElement {
  static validActorTypes: string[] | null = null;
  declare key: string;
  declare slug: string | null;
  declare label: string;
  declare priority: number;
  declare predicate: Predicate;
  declare ignored: boolean;
  readonly #item: ItemPF2e;
  readonly #actor: ActorPF2e;

  constructor(source: RuleSource, item: ItemPF2e, actor: ActorPF2e) {
    this.#item = item;
    this.#actor = actor;
    Object.assign(this, { slug: null, priority: 100 }, source);
    this.label = label(this.resolveInjectedProperties(source.label ?? item.name));
    this.predicate = new Predicate(source.predicate ?? []);
    this.ignored =
      source.ignored === true ||
      !item.rulesApply(source) ||
      !(new.target.validActorTypes?.includes(actor.type) ?? true);
  }

  get item(): ItemPF2e {
    return this.#item;
  }

  get actor(): ActorPF2e {
    return this.#actor;
  }

  test(options: Iterable<string> = this.actor.getRollOptions()): boolean {
    return !this.ignored && Predicate.test(this.resolveInjectedProperties([...this.predicate]), options);
  }

  /** Fills `{item|flags.pf2e.rulesSelections.skill}` and its kin. */
  resolveInjectedProperties<Value>(value: Value): Value {
    const json = JSON.stringify(value) ?? "";
    if (!json.includes("|")) return value;
    const roots = { actor: this.actor, item: this.item, rule: this };
    const filled = json.replace(/{(actor|item|rule)\|([^{}]*)}/g, (_, root: string, path: string) =>
      JSON.stringify(String(getProperty(roots, `${root}.${path}`))).slice(1, -1),
    );
    return JSON.parse(filled) as Value;
  }

  resolveValue(
    value: unknown,
    defaultValue: unknown = 0,
    { resolvables = {} }: { resolvables?: object } = {},
  ): unknown {
    const filled = this.resolveInjectedProperties(value ?? defaultValue);
    if (typeof filled !== "string") return filled;
    return resolveFormula(filled, { actor: this.actor, item: this.item, ...resolvables }) ?? filled;
  }

  onApplyActiveEffects?(): void;
  beforePrepareData?(): void;
  afterPrepareData?(): void;
}
