import type { Attribute, Character, ModifierType, Pf2eItem, RuleElement } from "../system";

/** A FlatModifier. The system reads these members when a statistic is built, not before. */
export interface FlatModifier extends RuleElement {
  selector: string[];
  type: ModifierType;
  value?: unknown;
  predicate: unknown[];
  fromEquipment: boolean;
}

export interface DamageDice extends RuleElement {
  diceNumber?: unknown;
}

export interface Weapon extends Pf2eItem {
  readonly _source: Pf2eItem["_source"] & { system: { damage: { dice: number } } };
  system: {
    group: string | null;
    traits: { value: string[] };
    bonus: { value: number };
    damage: { dice: number; die: string | null };
    runes: { striking: number };
  };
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

export interface WeaponStrike {
  item: Weapon;
  /** A weapon's thrown or melee use, each with a weapon of its own. */
  altUsages?: { item: Weapon }[];
}
