import type { RuleElement } from "../rules/base";
import { Predicate, type Statement } from "./predicate";
import { label, signed, sluggify } from "./text";

const TYPES = ["ability", "proficiency", "circumstance", "item", "potency", "status", "untyped"];

export interface ModifierAdjustment {
  slug: string | null;
  test: (options: Iterable<string>) => boolean;
  getNewValue?: (current: number) => number;
  suppress?: boolean;
  relabel?: string;
}

export interface ModifierData {
  slug?: string;
  label: string;
  modifier: number;
  type?: string;
  ability?: string | null;
  predicate?: Statement[];
  adjustments?: ModifierAdjustment[];
  domains?: string[];
  force?: boolean;
  ignored?: boolean;
  enabled?: boolean;
  hideIfDisabled?: boolean;
  custom?: boolean;
  source?: string | null;
  rule?: RuleElement | null;
}

export class Modifier {
  slug: string;
  label: string;
  modifier: number;
  type: string;
  ability: string | null;
  predicate: Predicate;
  adjustments: ModifierAdjustment[];
  domains: string[];
  force: boolean;
  ignored: boolean;
  enabled: boolean;
  hideIfDisabled: boolean;
  custom: boolean;
  source: string | null;
  declare rule: RuleElement | null;
  readonly #constructedValue: number;

  constructor(data: ModifierData) {
    if (!Number.isFinite(data.modifier)) throw new Error(`The modifier "${data.label}" has no numeric value.`);
    // The real system turns an unknown type into "untyped" without a word.
    if (data.type && !TYPES.includes(data.type)) throw new Error(`"${data.type}" is not a modifier type.`);
    this.label = label(data.label);
    this.slug = sluggify(data.slug ?? this.label);
    this.modifier = this.#constructedValue = data.modifier;
    this.type = data.type ?? "untyped";
    this.ability = data.ability ?? null;
    this.predicate = new Predicate(data.predicate ?? []);
    this.adjustments = [...(data.adjustments ?? [])];
    this.domains = data.domains ?? [];
    this.force = data.force ?? false;
    this.ignored = data.ignored ?? false;
    this.enabled = data.enabled ?? true;
    this.hideIfDisabled = data.hideIfDisabled ?? false;
    this.custom = data.custom ?? false;
    this.source = data.source ?? null;
    Object.defineProperty(this, "rule", { value: data.rule ?? null, writable: true });
  }

  get value(): number {
    return this.modifier;
  }

  get kind(): "bonus" | "penalty" | "modifier" {
    if (this.type === "ability" || this.type === "untyped") return "modifier";
    return this.modifier < 0 ? "penalty" : "bonus";
  }

  get signedValue(): string {
    return signed(this.modifier);
  }

  /** A value assigned to `modifier` is lost here, as it is in the real system. */
  clone(changes: Partial<ModifierData> = {}): Modifier {
    return new Modifier({ ...this, modifier: this.#constructedValue, rule: this.rule, ...changes });
  }

  test(options: Iterable<string>): void {
    if (this.predicate.length > 0) this.ignored = !this.predicate.test(options);
  }

  getRollOptions(): string[] {
    return [`${this.kind}:slug:${this.slug}`, `${this.kind}:type:${this.type}`, `${this.kind}:value:${this.modifier}`];
  }

  applyAdjustments(options: ReadonlySet<string>): void {
    this.modifier = this.#constructedValue;
    if (this.adjustments.length === 0) return;
    const withOwn = new Set([...options, ...this.getRollOptions()]);
    const passing = this.adjustments.filter((adjustment) => adjustment.test(withOwn));
    if (passing.some((adjustment) => adjustment.suppress)) {
      this.ignored = true;
      return;
    }
    for (const { getNewValue, relabel } of passing) {
      const value = getNewValue?.(this.modifier) ?? this.modifier;
      if (relabel && value !== this.modifier) this.label = label(relabel);
      this.modifier = value;
    }
  }

  toObject(): ModifierData {
    return { ...this, predicate: [...this.predicate] };
  }
}

/** Two modifiers with one slug never stack, whatever their types. */
function oneOfEachSlug(modifiers: Modifier[]): Modifier[] {
  const kept = new Map<string, Modifier>();
  for (const modifier of modifiers) {
    const rival = kept.get(modifier.slug);
    if (!rival?.enabled || Math.abs(modifier.modifier) > Math.abs(rival.modifier)) kept.set(modifier.slug, modifier);
  }
  return [...kept.values()];
}

function applyStacking(modifiers: Modifier[]): void {
  const best = new Map<string, Modifier>();
  const groupOf = ({ type, modifier }: Modifier): string => (type === "ability" ? type : `${type}:${modifier < 0}`);
  for (const modifier of modifiers.filter(({ ignored, type }) => !ignored && type !== "untyped")) {
    const rival = best.get(groupOf(modifier));
    const wins =
      !rival ||
      (modifier.type === "ability"
        ? modifier.force || (!rival.force && modifier.modifier > rival.modifier)
        : Math.abs(modifier.modifier) >= Math.abs(rival.modifier));
    if (wins) best.set(groupOf(modifier), modifier);
  }
  for (const modifier of modifiers) {
    modifier.enabled = !modifier.ignored && (modifier.type === "untyped" || best.get(groupOf(modifier)) === modifier);
  }
}

export class StatisticModifier {
  totalModifier = 0;
  #modifiers: Modifier[];

  constructor(
    public slug: string,
    modifiers: Modifier[] = [],
    options: Iterable<string> = [],
  ) {
    this.#modifiers = oneOfEachSlug(modifiers);
    this.calculateTotal(new Set(options));
  }

  get modifiers(): Modifier[] {
    return [...this.#modifiers];
  }

  get breakdown(): string {
    const counted = this.#modifiers.filter(({ enabled }) => enabled);
    return counted.map((modifier) => `${modifier.label} ${modifier.signedValue}`).join(", ");
  }

  push(modifier: Modifier): number {
    this.#modifiers = oneOfEachSlug([...this.#modifiers, modifier]);
    this.calculateTotal();
    return this.#modifiers.length;
  }

  calculateTotal(options: ReadonlySet<string> = new Set()): void {
    if (options.size > 0) {
      for (const modifier of this.#modifiers) modifier.test(options);
      for (const modifier of this.#modifiers) modifier.applyAdjustments(options);
    }
    applyStacking(this.#modifiers);
    this.totalModifier = this.#modifiers.reduce((sum, { enabled, modifier }) => sum + (enabled ? modifier : 0), 0);
  }
}

export class CheckModifier extends StatisticModifier {
  constructor(slug: string, base: { modifiers: Modifier[] }, extra: Modifier[] = [], options: Iterable<string> = []) {
    super(
      slug,
      [...base.modifiers, ...extra].map((modifier) => modifier.clone()),
      options,
    );
  }
}

/** The one modifier behind each stored number of an NPC, hazard or vehicle. */
export function baseModifier(value: number): Modifier {
  return new Modifier({ slug: "base", label: "Modifier", modifier: value });
}
