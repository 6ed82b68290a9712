import type { Attribute, Character, ModifierType, Pf2eItem, RuleElement } from "../system";

/** A FlatModifier. The system reads these members when a statistic is built, not before. */
export interface FlatModifier extends RuleElement {
  selector: string[];
  type: ModifierType;
  value?: unknown;
  fromEquipment: boolean;
}

export interface Weapon extends Pf2eItem {
  readonly _source: Pf2eItem["_source"] & { system: { damage: { dice: number } } };
  system: { group: string | null; bonus: { value: number }; damage: { dice: number } };
}

export interface Effect extends Pf2eItem {
  /** Present when the effect was applied from a chat card. */
  system: { context: { origin: { rollOptions?: string[] } } | null };
}

export interface AbpCharacter extends Character {
  readonly _source: { system: { build?: { attributes?: { apex?: Attribute | null } } } };
  readonly itemTypes: Character["itemTypes"] & { weapon: Weapon[] };
  system: Character["system"] & { proficiencies: { classDCs: object } };
}
