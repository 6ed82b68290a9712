import type { ActorPF2e } from "../actors/base";
import { AutomaticBonusProgression } from "../actors/bonus-progression";
import type { ItemPF2e } from "../items/base";
import { Modifier } from "../model/modifier";
import { label, sluggify } from "../model/text";
import { RuleElement, type RuleSource } from "./base";
import { applyMode } from "./changes";

class SelectingRule extends RuleElement {
  declare selector: string[];
  declare selectors?: string[];
  declare value: unknown;

  constructor(source: RuleSource, item: ItemPF2e, actor: ActorPF2e) {
    super(source, item, actor);
    this.selector = [this.selectors ?? this.selector ?? []].flat();
  }

  protected get domains(): string[] {
    return this.resolveInjectedProperties(this.selector);
  }
}

export class FlatModifier extends SelectingRule {
  declare type: string;
  declare ability?: string;
  declare min?: number;
  declare max?: number;
  declare force?: boolean;
  declare hideIfDisabled?: boolean;
  declare fromEquipment: boolean;

  constructor(source: RuleSource, item: ItemPF2e, actor: ActorPF2e) {
    super(source, item, actor);
    this.type ??= "untyped";
    this.fromEquipment ??= true;
  }

  override beforePrepareData(): void {
    for (const domain of this.domains) {
      (this.actor.synthetics.modifiers[domain] ??= []).push((options) => this.#create(options?.resolvables));
    }
  }

  /** The value is resolved only when a statistic asks for it. */
  #create(resolvables?: object): Modifier | null {
    const formula = this.value ?? (this.ability ? `@actor.system.abilities.${this.ability}.mod` : 0);
    const resolved = Number(this.resolveValue(formula, 0, { resolvables })) || 0;
    const value = Math.min(Math.max(resolved, this.min ?? -Infinity), this.max ?? Infinity);
    if (this.ignored || AutomaticBonusProgression.suppressRuleElement(this, value)) return null;
    return new Modifier({
      slug: this.slug ?? this.ability ?? sluggify(this.label),
      label: this.label.replace(/^[^:]+:\s*/, ""),
      modifier: value,
      type: this.type,
      ability: this.ability,
      force: this.force,
      hideIfDisabled: this.hideIfDisabled,
      predicate: this.resolveInjectedProperties([...this.predicate]),
      source: this.item.uuid,
      rule: this,
    });
  }
}

export class AdjustModifier extends SelectingRule {
  declare mode?: string;
  declare suppress?: boolean;
  declare relabel?: string;

  override beforePrepareData(): void {
    const adjustment = {
      slug: this.slug,
      suppress: this.suppress,
      relabel: this.relabel,
      test: (options: Iterable<string>) => this.test(options),
      getNewValue: (current: number) => applyMode(this.mode ?? "", current, Number(this.resolveValue(this.value)) || 0),
    };
    for (const domain of this.domains) (this.actor.synthetics.modifierAdjustments[domain] ??= []).push(adjustment);
  }
}

export class WeaponPotency extends SelectingRule {
  override beforePrepareData(): void {
    if (!this.test()) return;
    const type = AutomaticBonusProgression.isEnabled(this.actor) ? "potency" : "item";
    const bonus = Number(this.resolveValue(this.value)) || 0;
    for (const domain of this.domains)
      (this.actor.synthetics.weaponPotency[domain] ??= []).push({ label: this.label, bonus, type });
  }
}

export class DexterityModifierCap extends SelectingRule {
  override beforePrepareData(): void {
    if (!this.test()) return;
    this.actor.synthetics.dexterityModifierCaps.push({
      value: Number(this.resolveValue(this.value)),
      source: this.label,
    });
  }
}

export class Note extends SelectingRule {
  declare text: string;

  override beforePrepareData(): void {
    if (this.ignored) return;
    const text = label(this.resolveInjectedProperties(this.text));
    for (const selector of this.domains) {
      (this.actor.synthetics.rollNotes[selector] ??= []).push({
        selector,
        text,
        predicate: this.predicate,
        rule: this,
      });
    }
  }
}

/** Registered as the system does, though the table's damage rolls do not add these dice. */
export class DamageDice extends SelectingRule {
  declare diceNumber?: number | string;
  declare dieSize?: string;
  declare override?: object;

  override beforePrepareData(): void {
    if (this.ignored) return;
    const create = () => ({
      label: this.label,
      diceNumber: Number(this.resolveValue(this.diceNumber)),
      dieSize: this.dieSize,
      override: this.override,
    });
    for (const domain of this.domains) (this.actor.synthetics.damageDice[domain] ??= []).push(create);
  }
}
