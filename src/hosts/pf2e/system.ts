/**
 * The members of the pf2e system (and of sf2e, its twin) that this module touches. This file names no Foundry
 * global, so that system.contract.ts can check it against the system's published types.
 */

export type Attribute = "str" | "dex" | "con" | "int" | "wis" | "cha";
export type Save = "fortitude" | "reflex" | "will";
export type ModifierType = "ability" | "proficiency" | "circumstance" | "item" | "potency" | "status" | "untyped";
export type AbpMode = "noABP" | "ABPFundamentalPotency" | "ABPRulesAsWritten";
export type Flags = Record<string, Record<string, unknown> | undefined>;

export interface ModifierData {
  slug: string;
  /** Text or a language key. */
  label: string;
  modifier: number;
  type: ModifierType;
  hideIfDisabled?: boolean;
}

export interface Modifier extends ModifierData {
  enabled: boolean;
  ignored: boolean;
  rule: RuleElement | null;
  clone(changes?: Partial<ModifierData>): Modifier;
}

export interface ModifierAdjustment {
  /** Null matches every modifier. */
  slug: string | null;
  test(options: string[] | Set<string>): boolean;
  getNewValue?(current: number): number;
  suppress?: boolean;
  relabel?: string;
}

export type ModifierFactory = (options?: { test?: string[] | Set<string> }) => Modifier | null;

/** What rule elements registered, keyed by domain. Most keys do not exist until something is pushed. */
export interface Synthetics {
  modifiers: Record<string, ModifierFactory[] | undefined>;
  modifierAdjustments: Record<string, ModifierAdjustment[] | undefined>;
}

export interface RuleElement {
  key: string;
  slug: string | null;
  label: string;
  ignored: boolean;
  readonly item: Pf2eItem;
  resolveValue(value: unknown): unknown;
}

export interface Statistic {
  slug: string;
  label: string;
  rank: number | null;
  readonly mod: number;
  modifiers: Modifier[];
  readonly check: { mod: number; modifiers: Modifier[] };
  readonly dc: { value: number; modifiers: Modifier[] };
}

export interface Coins {
  readonly copperValue: number;
  readonly goldValue: number;
}

export type CoinAmounts = Partial<Record<"pp" | "gp" | "sp" | "cp", number>>;

interface Pf2eDocument {
  readonly id: string;
  readonly uuid: string | null;
  name: string;
  img: string;
  type: string;
  flags: Flags;
  readonly isOwner: boolean;
}

export interface StoredItem {
  type: string;
  system: { traits?: { value?: string[] }; rules: { key?: unknown; add?: unknown; diceNumber?: unknown }[] };
}

export interface StoredActor {
  readonly _source: { items: StoredItem[] };
}

export interface Pf2eItem extends Pf2eDocument {
  readonly slug: string | null;
  /** The compendium entry that the item was made from. */
  readonly sourceId: string | null;
  readonly actor: Pf2eActor | null;
  readonly _source: StoredItem;
  isOfType(type: "physical"): boolean;
}

export interface PhysicalItem extends Pf2eItem {
  readonly level: number;
  readonly quantity: number;
  readonly isMagical: boolean;
  readonly isAlchemical: boolean;
  readonly price: { value: Coins; per: number };
  readonly assetValue: Coins;
}

export interface FeatItem extends Pf2eItem {
  readonly level: number;
  readonly category: string;
  readonly grantedBy: Pf2eItem | null;
  /** The system's own switch that turns a feat off in memory. */
  suppressed: boolean;
  system: {
    /** The id of the slot that holds the feat, such as "archetype-4". */
    location: string | null;
    level: { value: number; taken?: number | null };
    traits: { value: string[] };
    prerequisites: { value: { value: string }[] };
    description: { value: string };
  };
}

export interface FeatSlot {
  id: string;
  level: number | null;
  feat?: FeatItem | null;
}

export interface FeatGroup {
  slots: Record<string, FeatSlot | undefined>;
  /** The feat categories that the group takes. */
  supported: string[];
  /** Looks at the category alone. */
  isFeatValid(feat: FeatItem): boolean;
  insertFeat(feat: FeatItem, slotId?: string | null): Promise<unknown[]>;
}

export interface CharacterFeats {
  get(groupId: string): FeatGroup | undefined;
  insertFeat(feat: FeatItem, slot: { groupId: string; slotId: string | null } | null): Promise<unknown[]>;
}

export interface Pf2eActor extends Pf2eDocument {
  /** Includes an elite or weak adjustment. */
  readonly level: number;
  readonly hasPlayerOwner: boolean;
  readonly traits: Set<string>;
  readonly items: { contents: Pf2eItem[]; get(id: string): Pf2eItem | undefined };
  readonly itemTypes: Record<"lore" | "effect" | "spell" | "spellcastingEntry", Pf2eItem[]> & { feat: FeatItem[] };
  readonly inventory: {
    contents: PhysicalItem[];
    readonly coins: Coins;
    readonly totalWealth: Coins;
    addCoins(coins: CoinAmounts): Promise<void>;
    removeCoins(coins: CoinAmounts, options?: { byValue?: boolean }): Promise<boolean>;
  };
  synthetics: Synthetics;
  rules: RuleElement[];
  armorClass: { value: number } | null;
  saves?: Partial<Record<Save, Statistic>>;
  getStatistic(slug: string): Statistic | null;
  /** The only safe refresh: a bare prepareData() keeps the old synthetics. */
  reset(): void;
}

export interface Creature extends Pf2eActor {
  perception: Statistic;
  /** Keyed by slug, Lores included. */
  skills: Record<string, Statistic | undefined>;
}

export interface Strike {
  slug: string;
  label: string;
  /** Absent from an area attack. */
  totalModifier?: number;
  item: Pf2eItem & { system: { damage: { dice: number; die: string | null } } };
}

type Ranks = Record<string, { rank: number; visible?: boolean } | undefined>;

export interface Character extends Creature {
  class: Pf2eItem | null;
  ancestry: Pf2eItem | null;
  background: Pf2eItem | null;
  classDC: Statistic | null;
  feats: CharacterFeats;
  system: {
    abilities: Record<Attribute, { mod: number }>;
    actions: Strike[];
    attributes: { hp: { value: number; max: number } };
    build: { attributes: { manual: boolean; apex: Attribute | null } };
    customModifiers: Record<string, Modifier[] | undefined>;
    details: { level: { value: number }; xp: { value: number; max: number } };
    perception: { rank: number };
    proficiencies: { attacks: Ranks; defenses: Ranks; spellcasting: { rank: number } };
    saves: Record<Save, { rank: number }>;
    skills: Ranks;
  };
}

export interface Npc extends Creature {
  /** The level before an elite or weak adjustment. */
  readonly baseLevel: number;
}

export interface Hazard extends Pf2eActor {
  readonly isComplex: boolean;
}

export interface Party extends Pf2eActor {
  members: Pf2eActor[];
}

export interface ActorTypes {
  character: Character;
  npc: Npc;
  hazard: Hazard;
  party: Party;
}

/** `game.pf2e`, which keeps that name under sf2e. */
export interface Pf2eGame {
  Modifier: new (data: ModifierData) => Modifier;
  settings: {
    /** The system's cache of its variant settings. Data preparation reads this, not `game.settings`. */
    variants: { abp: AbpMode; fa: boolean; pwol: { enabled: boolean; modifiers: number[] } };
  };
  system: { sluggify(text: string): string };
  variantRules: { AutomaticBonusProgression: { isEnabled(actor: Pf2eActor | null): boolean } };
}

/** `CONFIG.PF2E`, which keeps that name under sf2e. Labels are language keys. */
export interface Pf2eConfig {
  abilities: Record<Attribute, string>;
  skills: Record<string, { label: string; attribute: Attribute }>;
}
