import type { ActorPF2e } from "../actors/base";
import { getProperty, setProperty } from "../../../core";
import type { ItemPF2e } from "../items/base";
import { sluggify } from "../model/text";
import { RuleElement, type RuleSource } from "./base";

/** In the order of their default priorities. */
const MODES: Record<string, (current: number, change: number) => number> = {
  multiply: (current, change) => Math.trunc(current * change),
  add: (current, change) => current + change,
  subtract: (current, change) => current - change,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_, change) => change,
};

export function applyMode(mode: string, current: number, change: number): number {
  return MODES[mode]?.(current, change) ?? current;
}

export class ActiveEffectLike extends RuleElement {
  declare mode: string;
  declare path: string;
  declare value: unknown;
  declare phase?: string;

  constructor(source: RuleSource, item: ItemPF2e, actor: ActorPF2e) {
    super(source, item, actor);
    this.priority = source.priority ?? 10 * (Object.keys(MODES).indexOf(this.mode) + 1);
  }

  override onApplyActiveEffects(): void {
    this.#apply("applyAEs");
  }

  override beforePrepareData(): void {
    this.#apply("beforeDerived");
  }

  override afterPrepareData(): void {
    this.#apply("afterDerived");
  }

  #apply(phase: string): void {
    if ((this.phase ?? "applyAEs") !== phase || !this.test()) return;
    const path = this.resolveInjectedProperties(this.path);
    if (!/^(system|flags)\./.test(path) || /\bundefined\b/.test(path)) return;
    const current = getProperty(this.actor, path) ?? 0;
    const change = this.resolveValue(this.value);
    // A choice that was never made.
    if (change === "undefined") return;
    if (this.mode === "override") setProperty(this.actor, path, structuredClone(change));
    else if (typeof current === "number" && typeof change === "number") {
      setProperty(this.actor, path, applyMode(this.mode, current, change));
    }
  }
}

/** The table asks nothing: it only makes a stored selection readable by the item's other rules. */
export class ChoiceSet extends RuleElement {
  declare flag?: string;
  declare selection?: unknown;

  constructor(source: RuleSource, item: ItemPF2e, actor: ActorPF2e) {
    super(source, item, actor);
    const flag = sluggify(this.flag ?? this.slug ?? item.slug ?? item.name, { camel: "dromedary" });
    if (this.selection !== undefined) setProperty(item.systemFlags, `rulesSelections.${flag}`, this.selection);
  }
}

export class RollOption extends RuleElement {
  declare domain?: string;
  declare option: string;
  declare toggleable?: boolean | string;
  declare value?: unknown;

  override onApplyActiveEffects(): void {
    if (!this.test() || !this.resolveValue(this.value, !this.toggleable)) return;
    (this.actor.rollOptions[this.domain ?? "all"] ??= {})[this.resolveInjectedProperties(this.option)] = true;
  }
}

export class ActorTraits extends RuleElement {
  declare add?: string[];

  override onApplyActiveEffects(): void {
    if (!this.test()) return;
    const { traits } = this.actor.system;
    const added = this.resolveInjectedProperties(this.add ?? []);
    traits.value = [...new Set([...traits.value, ...added])];
    for (const trait of added) this.actor.rollOptions.all[`self:trait:${trait}`] = true;
  }
}
