import type { ActorPF2e } from "../actors/base";
import type { CharacterPF2e } from "../actors/character";
import { characterStrike } from "../actors/strikes";
import { mergeObject } from "../../../core";
import type { ItemPF2e } from "../items/base";
import { syntheticWeapon, type WeaponDamage } from "../items/weapon";
import { Modifier } from "../model/modifier";
import type { Statistic } from "../model/statistic";
import { titleCase } from "../model/text";
import { RuleElement, type RuleSource } from "./base";

interface Override {
  modifier?: number | string;
  ownIfHigher?: boolean;
}

interface Overrides {
  armorClass?: Override;
  skills?: Record<string, Override>;
  strikes?: Record<string, Override & { damage?: Partial<WeaponDamage>; traits?: string[]; baseType?: string }>;
}

/** Beside a form's own number, only status and circumstance modifiers and penalties count. */
function survives({ slug, type, modifier }: Modifier): boolean {
  if (slug === "battle-form") return true;
  return type !== "ability" && (type === "status" || type === "circumstance" || modifier < 0);
}

export class BattleForm extends RuleElement {
  static override validActorTypes = ["character"];
  /** Without a bracket this is the item's own prepared data, not a copy. */
  declare overrides: Overrides;
  declare brackets?: { start?: number; value: Overrides }[];

  constructor(source: RuleSource, item: ItemPF2e, actor: ActorPF2e) {
    super(source, item, actor);
    this.overrides ??= {};
  }

  override beforePrepareData(): void {
    const { all } = this.actor.rollOptions;
    if (!this.test() || all["battle-form"]) {
      this.ignored = true;
      return;
    }
    all["battle-form"] = true;
    const bracket = this.brackets?.findLast(({ start = 0 }) => start <= (this.item.system.level?.value ?? 0));
    if (bracket) this.overrides = mergeObject(structuredClone(this.overrides), structuredClone(bracket.value));
  }

  override afterPrepareData(): void {
    const actor = this.actor as CharacterPF2e;
    const { armorClass, skills = {}, strikes = {} } = this.overrides;
    if (armorClass?.modifier && actor.armorClass) {
      actor.setArmorClass(this.#replace(actor.armorClass.parent, this.#number(armorClass) - 10));
    }
    for (const [slug, override] of Object.entries(skills)) {
      const own = actor.skills[slug];
      if (own && this.#beats(override, own.mod)) actor.skills[slug] = this.#replace(own, this.#number(override));
    }
    actor.system.actions = Object.entries(strikes).map(([slug, strike]) => {
      const system = {
        damage: strike.damage ?? {},
        traits: { value: strike.traits ?? [] },
        baseItem: strike.baseType ?? null,
      };
      const weapon = syntheticWeapon(actor, {
        id: this.item.id,
        slug,
        name: titleCase(slug),
        system,
        flags: { battleForm: true },
      });
      const own = characterStrike(actor, weapon);
      if (!this.#beats(strike, own.totalModifier)) return own;
      return characterStrike(actor, weapon, (modifiers) => [
        this.#modifier(this.#number(strike)),
        ...modifiers.filter(survives),
      ]);
    });
  }

  #number({ modifier }: Override): number {
    return Number(this.resolveValue(modifier)) || 0;
  }

  #beats(override: Override, own: number): boolean {
    return override.ownIfHigher === false || this.#number(override) >= own;
  }

  #modifier(value: number): Modifier {
    return new Modifier({ slug: "battle-form", label: this.label.replace(/^[^:]+:\s*/, ""), modifier: value });
  }

  #replace(statistic: Statistic, value: number): Statistic {
    return statistic.extend({ modifiers: [this.#modifier(value)], filter: survives });
  }
}
