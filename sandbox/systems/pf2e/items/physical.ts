import type { ActorPF2e } from "../actors/base";
import { AutomaticBonusProgression } from "../actors/bonus-progression";
import type { Attribute } from "../config";
import { Coins, type CoinData } from "../model/coins";
import type { RuleSource } from "../rules/base";
import { LeveledItem, type ItemSystem } from "./base";

export interface PhysicalSystem extends ItemSystem {
  level: { value: number };
  quantity: number;
  baseItem: string | null;
  category?: string | null;
  price: { value: CoinData; per?: number };
  usage: { value: string };
  equipped: { carryType: string; handsHeld?: number; inSlot?: boolean; invested?: boolean | null };
  apex?: { attribute: Attribute; selected?: boolean };
  temporary?: boolean;
}

export class PhysicalItemPF2e extends LeveledItem {
  declare system: PhysicalSystem;

  get quantity(): number {
    return this.system.quantity;
  }

  get price(): { value: Coins; per: number } {
    return { value: new Coins(this.system.price.value), per: this.system.price.per ?? 1 };
  }

  get assetValue(): Coins {
    return Coins.fromPrice(this.price, this.quantity);
  }

  get isCoinage(): boolean {
    return this.type === "treasure" && this.system.category === "coin";
  }

  get isTemporary(): boolean {
    return this.system.temporary === true;
  }

  get isAlchemical(): boolean {
    return this.traits.has("alchemical");
  }

  get isMagical(): boolean {
    return ["magical", "arcane", "divine", "occult", "primal"].some((trait) => this.traits.has(trait));
  }

  get isEquipped(): boolean {
    const { usage, equipped } = this.system;
    if (equipped.carryType === "dropped") return false;
    if (usage.value.startsWith("held")) return equipped.carryType === "held";
    if (!usage.value.startsWith("worn")) return true;
    return equipped.carryType === "worn" && (usage.value === "worn" || equipped.inSlot === true);
  }

  /** Null for an item that cannot be invested. */
  get isInvested(): boolean | null {
    return this.traits.has("invested") ? this.isEquipped && this.system.equipped.invested === true : null;
  }

  override rulesApply({ requiresEquipped = true, requiresInvestment = requiresEquipped }: RuleSource): boolean {
    if (!this.actor?.isOfType("character")) return this.system.equipped.carryType !== "dropped";
    return (!requiresEquipped || this.isEquipped) && (!requiresInvestment || this.isInvested !== false);
  }

  /** An invested apex item fills an empty choice, under Automatic Bonus Progression too. */
  override prepareActorData(actor: ActorPF2e): void {
    const { apex } = this.system;
    const build = actor.system.build?.attributes;
    if (apex && build && this.isInvested) build.apex ??= apex.attribute;
  }
}

interface Runes {
  potency: number;
  striking?: number;
  resilient?: number;
  property: string[];
}

export type RunedSystem = PhysicalSystem & { runes: Runes; category: string; group: string | null };

/** Weapons and armor. Prices and levels stay as stored: the table holds no rune prices. */
export class RunedItem extends PhysicalItemPF2e {
  declare system: RunedSystem;

  get category(): string {
    return this.system.category;
  }

  override get isMagical(): boolean {
    return super.isMagical || this.system.runes.potency > 0;
  }

  /** The level that sets rune slots and dice under Automatic Bonus Progression. */
  protected get ownerLevel(): number {
    return !this.actor || this.actor.type === "loot" ? 20 : this.actor.level;
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    const { runes } = this.system;
    runes.property = Object.values(runes.property).filter(Boolean);
    AutomaticBonusProgression.cleanupRunes(this);
  }
}

export class ArmorPF2e extends RunedItem {
  declare system: RunedSystem & {
    acBonus: number;
    dexCap: number;
    checkPenalty: number | null;
    speedPenalty: number | null;
    strength: number | null;
  };

  override get isEquipped(): boolean {
    return this.system.equipped.carryType === "worn" && this.system.equipped.inSlot === true;
  }

  /** Runes work only on armor that is invested. */
  get activeRunes(): { potency: number; resilient: number } {
    const { potency, resilient = 0 } = this.system.runes;
    return this.system.equipped.invested ? { potency, resilient } : { potency: 0, resilient: 0 };
  }
}
