import type { Attribute, Character, Pf2eItem, RuleElement } from "../system";

/** The members of the system that only level 0 touches. system.contract.ts checks them. */

export interface LoreItem extends Pf2eItem {
  readonly _source: Pf2eItem["_source"] & { flags?: object; system: { proficient: { value: number } } };
  system: { proficient: { value: number } };
}

export interface OriginItem extends Pf2eItem {
  system: { trainedSkills: { value: string[] } };
}

export interface ClassItem extends Pf2eItem {
  system: { trainedSkills: { value: string[]; additional: number } };
}

export interface Novice extends Character {
  readonly _source: { system: { skills: Partial<Record<string, { rank: number }>> } };
  readonly itemTypes: { lore: LoreItem[] } & Character["itemTypes"];
  background: OriginItem | null;
  class: ClassItem | null;
  deity: Pf2eItem | null;
  system: Character["system"] & { build: { attributes: { boosts: { 1: Attribute[] } } } };
}

export interface RankRule extends RuleElement {
  mode?: string;
  path?: string;
  predicate: unknown[];
  resolveInjectedProperties(source: string): string;
}

export interface DailyFeature {
  system: { frequency?: { value: number } | null };
}

export interface NoviceConfig {
  baseWeaponTypes: Record<string, string | undefined>;
  /** Base types that use another's proficiency, such as the composite longbow. */
  equivalentWeapons: Partial<Record<string, string>>;
}
