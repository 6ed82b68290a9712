import type { WeaponPF2e } from "../items/weapon";
import { Modifier, type ModifierAdjustment } from "./modifier";
import type { RuleElement } from "../rules/base";
import type { Predicate } from "./predicate";
import type { Statistic } from "./statistic";

export type DeferredModifier = (options?: { test?: Iterable<string>; resolvables?: object }) => Modifier | null;

export interface RollNote {
  selector: string;
  text: string;
  predicate?: Predicate;
  rule?: RuleElement;
}

export interface Synthetics {
  rollNotes: Record<string, RollNote[] | undefined>;
  modifiers: Record<string, DeferredModifier[] | undefined>;
  modifierAdjustments: Record<string, ModifierAdjustment[] | undefined>;
  damageDice: Record<string, (() => object)[] | undefined>;
  statistics: Map<string, Statistic>;
  strikes: Record<string, () => WeaponPF2e>;
  weaponPotency: Record<string, { label: string; bonus: number; type: "item" | "potency" }[] | undefined>;
  dexterityModifierCaps: { value: number; source: string }[];
}

export function emptySynthetics(): Synthetics {
  return {
    modifiers: { all: [], damage: [] },
    modifierAdjustments: { all: [], damage: [] },
    rollNotes: {},
    damageDice: { damage: [] },
    statistics: new Map(),
    strikes: {},
    weaponPotency: {},
    dexterityModifierCaps: [],
  };
}

/** Gives each modifier the adjustments registered for its slug on these domains. */
export function withAdjustments(synthetics: Synthetics, domains: string[], modifiers: Modifier[]): Modifier[] {
  const adjustments = domains.flatMap((domain) => synthetics.modifierAdjustments[domain] ?? []);
  for (const modifier of modifiers) {
    const own = adjustments.filter(({ slug }) => slug === null || slug === modifier.slug);
    modifier.adjustments = [...new Set([...modifier.adjustments, ...own])];
  }
  return modifiers;
}

/** Modifiers that were changed in place, and so must not be handed out again. */
const adjusted = new WeakSet<Modifier>();

function build(deferred: DeferredModifier, domain: string, options: Parameters<DeferredModifier>[0]): Modifier[] {
  if (typeof deferred !== "function") throw new Error(`synthetics.modifiers.${domain} must hold functions.`);
  const modifier = deferred(options);
  if (!modifier) return [];
  if (!(modifier instanceof Modifier)) throw new Error(`A function on ${domain} returned something but a Modifier.`);
  if (adjusted.has(modifier))
    throw new Error(`The modifier "${modifier.slug}" was adjusted and returned again: make a new one.`);
  return [modifier];
}

export function extractModifiers(
  synthetics: Synthetics,
  domains: string[],
  options: Parameters<DeferredModifier>[0] = {},
): Modifier[] {
  const modifiers = [...new Set(domains)].flatMap((domain) =>
    (synthetics.modifiers[domain] ?? []).flatMap((deferred) => build(deferred, domain, options)),
  );
  for (const modifier of withAdjustments(synthetics, domains, modifiers)) {
    if (modifier.adjustments.length > 0 || modifier.ignored) adjusted.add(modifier);
  }
  return modifiers;
}

export function extractNotes(synthetics: Synthetics, domains: string[]): RollNote[] {
  return domains.flatMap((domain) => synthetics.rollNotes[domain] ?? []).map((note) => ({ ...note }));
}
