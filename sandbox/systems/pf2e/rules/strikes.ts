import { AutomaticBonusProgression } from "../actors/bonus-progression";
import type { CharacterPF2e } from "../actors/character";
import { syntheticWeapon, FIST_ID, type WeaponDamage, type WeaponPF2e } from "../items/weapon";
import type { Statement } from "../model/predicate";
import { sluggify } from "../model/text";
import { RuleElement } from "./base";

export class Strike extends RuleElement {
  static override validActorTypes = ["character", "npc", "familiar"];
  declare attackModifier?: number | null;
  declare fist?: boolean;
  declare replaceAll?: boolean;
  declare category?: string;
  declare group?: string;
  declare baseType?: string;
  declare traits?: string | string[];
  declare range?: { increment?: number; max?: number } | null;
  declare damage?: { base: Partial<WeaponDamage> };

  override beforePrepareData(): void {
    if (!this.test()) return;
    const slug = this.fist ? "fist" : (this.slug ?? sluggify(this.label));
    this.actor.synthetics.strikes[slug] = () => this.#weapon(slug);
  }

  override afterPrepareData(): void {
    if (!this.replaceAll || !this.test()) return;
    this.actor.system.actions = this.actor.system.actions.filter(({ item }) => item.id === this.item.id);
  }

  #weapon(slug: string): WeaponPF2e {
    if (this.fist) return syntheticWeapon(this.actor, { id: FIST_ID, slug, name: "Fist" });
    const damage = { ...this.damage?.base, dice: Number(this.resolveValue(this.damage?.base.dice, 1)) || 0 };
    return syntheticWeapon(this.actor, {
      id: this.item.id,
      slug,
      name: this.label,
      flags: { fixedAttack: this.attackModifier ?? null },
      system: {
        damage: this.resolveInjectedProperties(damage),
        category: this.category ?? "unarmed",
        group: this.group ?? "brawling",
        baseItem: this.baseType ?? null,
        range: this.range?.increment ?? this.range?.max ?? null,
        traits: { value: [this.traits ?? []].flat() },
      },
    });
  }
}

/** Of the system's many alterations, only the larger damage die and the striking rune. */
export class ItemAlteration extends RuleElement {
  declare itemId?: string;
  declare property: string;
  declare mode: string;
  declare value?: unknown;
  declare fromEquipment?: boolean;

  override onApplyActiveEffects(): void {
    for (const weapon of this.actor.itemTypes.weapon) this.alterWeapon(weapon);
  }

  alterWeapon({ id, system }: WeaponPF2e): void {
    if (this.resolveInjectedProperties(this.itemId) !== id || this.mode !== "upgrade" || !this.test()) return;
    if (this.property === "damage-dice-faces")
      system.damage.die = `d${Math.min(Number(system.damage.die?.slice(1)) + 2, 12)}`;
    if (this.property === "runes-striking") this.#raiseStriking(system);
  }

  /** The dice follow the rune alone, which under Automatic Bonus Progression can lower them. */
  #raiseStriking({ runes, damage }: WeaponPF2e["system"]): void {
    if (AutomaticBonusProgression.isEnabled(this.actor) && this.fromEquipment !== false) return;
    const striking = Number(this.resolveValue(this.value));
    if (!(striking > (runes.striking ?? 0))) return;
    runes.striking = striking;
    damage.dice = 1 + striking;
  }
}

export class MartialProficiency extends RuleElement {
  static override validActorTypes = ["character"];
  declare kind?: "attack" | "defense";
  declare definition: Statement[];
  declare sameAs?: string;
  declare value?: unknown;

  override onApplyActiveEffects(): void {
    if (!this.test()) return;
    const { attacks, defenses } = (this.actor as CharacterPF2e).system.proficiencies;
    (this.kind === "defense" ? defenses : attacks)[this.slug ?? sluggify(this.label)] = {
      label: this.label,
      definition: this.resolveInjectedProperties(this.definition),
      sameAs: this.sameAs,
      rank: Number(this.resolveValue(this.value, 1)) || 1,
      visible: true,
    };
  }
}
