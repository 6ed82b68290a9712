import type { ActorPF2e } from "../actors/base";
import type { Attribute } from "../config";
import { baseModifier } from "../model/modifier";
import { Statistic } from "../model/statistic";
import { sluggify } from "../model/text";
import { ItemPF2e, type ItemSystem } from "./base";

export class SpellPF2e extends ItemPF2e {
  declare system: ItemSystem & {
    level: { value: number };
    location: { value: string | null; heightenedLevel?: number; autoHeightenLevel?: number | null };
  };

  get isCantrip(): boolean {
    return this.traits.has("cantrip");
  }

  get spellcasting(): SpellcastingEntryPF2e | null {
    return this.actor?.itemTypes.spellcastingEntry.find(({ id }) => id === this.system.location.value) ?? null;
  }

  get rank(): number {
    const { level, location } = this.system;
    if (!this.actor || !this.isCantrip) return location.heightenedLevel ?? level.value;
    const fixed = location.autoHeightenLevel || this.spellcasting?.system.autoHeightenLevel.value;
    return Math.min(fixed || Math.ceil(this.actor.level / 2) || level.value, 10);
  }
}

export class SpellcastingEntryPF2e extends ItemPF2e {
  declare system: ItemSystem & {
    ability: { value: Attribute | "" };
    tradition: { value: string };
    prepared: { value: string };
    proficiency: { value: number; slug?: string };
    spelldc: { value: number; dc: number };
    autoHeightenLevel: { value: number | null };
  };
  declare statistic: Statistic;

  get attribute(): Attribute {
    return this.system.ability.value || "cha";
  }

  get spells(): { contents: SpellPF2e[]; size: number } {
    const contents = this.actor?.itemTypes.spell.filter((spell) => spell.spellcasting === this) ?? [];
    return { contents, size: contents.length };
  }

  override prepareActorData({ system }: ActorPF2e): void {
    const spellcasting = system.proficiencies?.spellcasting;
    if (spellcasting && !this.system.proficiency.slug) spellcasting.rank = Math.max(spellcasting.rank, 1);
  }

  /** An NPC's stored 0, which means that nothing is printed, is used like any other number. */
  prepareStatistic(actor: ActorPF2e): void {
    const { tradition, spelldc, proficiency } = this.system;
    const stored = (value: number) => (actor.type === "npc" ? [baseModifier(value)] : []);
    const attack = ["spell-attack", "spell-attack-roll", `${tradition.value}-spell-attack`];
    const data = {
      slug: this.slug ?? sluggify(`${this.name}-spellcasting`),
      label: this.name,
      domains: ["all", "spell-attack-dc"],
      check: { type: "attack-roll", domains: attack, modifiers: stored(spelldc.value) },
      dc: { domains: ["spell-dc", `${tradition.value}-spell-dc`], modifiers: stored(spelldc.dc - 10) },
    };
    const borrowed = proficiency.slug ? actor.getStatistic(proficiency.slug) : null;
    const rank = actor.system.proficiencies?.spellcasting.rank;
    this.statistic = borrowed?.extend(data) ?? new Statistic(actor, { ...data, rank, attribute: this.attribute });
  }

  async cast(spell: SpellPF2e): Promise<void> {
    if (spell.spellcasting !== this) throw new Error(`${spell.name} does not belong to ${this.name}.`);
    await spell.toMessage();
  }
}
