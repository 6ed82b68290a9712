import type { ActorPF2e } from "../actors/base";
import { AutomaticBonusProgression } from "../actors/bonus-progression";
import { game } from "../../../core";
import { RunedItem, type RunedSystem } from "./physical";

export const FIST_ID = "xxxxxxFISTxxxxxx";

export interface WeaponDamage {
  dice: number;
  die: string | null;
  damageType: string;
  modifier?: number;
}

export class WeaponPF2e extends RunedItem {
  declare system: RunedSystem & { damage: WeaponDamage; range: number | null; bonus: { value: number } };

  get baseType(): string | null {
    return this.system.baseItem;
  }

  get isRanged(): boolean {
    return Boolean(this.system.range);
  }

  get isHandwraps(): boolean {
    return this.system.traits.otherTags?.includes("handwraps-of-mighty-blows") ?? false;
  }

  override getRollOptions(prefix: string): string[] {
    const { category, group, baseItem } = this.system;
    const facts = [`category:${category}`, `group:${group}`, `base:${baseItem}`, this.isRanged ? "ranged" : "melee"];
    return [...super.getRollOptions(prefix), ...facts.map((fact) => `${prefix}:${fact}`)];
  }

  /** Extra dice go to any weapon with exactly one, bombs included, but never to a battle form's. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    const { damage, runes } = this.system;
    const automatic = AutomaticBonusProgression.isEnabled(this.actor);
    const extraDice = automatic
      ? AutomaticBonusProgression.getStrikingDice(this.actor?.level ?? 0)
      : (runes.striking ?? 0);
    if (damage.dice === 1 && !this.systemFlags.battleForm) damage.dice += extraDice;
    if (automatic)
      runes.property = runes.property.slice(0, AutomaticBonusProgression.getAttackPotency(this.ownerLevel));
  }
}

interface SyntheticWeapon {
  id: string;
  slug: string;
  name: string;
  flags?: object;
  system?: object;
}

/** An unarmed attack or a rule's Strike: it belongs to the actor but is not stored, and borrows the runes of handwraps. */
export function syntheticWeapon(actor: ActorPF2e, { id, slug, name, flags = {}, system }: SyntheticWeapon): WeaponPF2e {
  const handwraps = actor.itemTypes.weapon.find((weapon) => weapon.isHandwraps && weapon.isInvested);
  const fist = {
    slug,
    category: "unarmed",
    group: "brawling",
    damage: { dice: 1, die: "d4", damageType: "bludgeoning" },
    traits: { value: ["agile", "finesse", "nonlethal", "unarmed"] },
    usage: { value: "worn" },
    ...(handwraps && { runes: structuredClone(handwraps.system.runes) }),
  };
  const source = { _id: id, name, type: "weapon", flags: { [game.system.id]: flags }, system: { ...fist, ...system } };
  return new WeaponPF2e(source, { parent: actor });
}
