import type { ActorPF2e } from "../actors/base";
import type { CharacterPF2e } from "../actors/character";
import { ARMOR_CATEGORIES, SAVES, WEAPON_CATEGORIES, type Attribute, type Save } from "../config";
import { fromUuid } from "../../../core";
import { sluggify } from "../model/text";
import type { RuleSource } from "../rules/base";
import { ItemPF2e, LeveledItem, type ItemSystem } from "./base";

type Boosts = Record<string, { value: Attribute[]; selected?: Attribute | null }>;
type Levels = { value: number[] };

const asCharacter = (actor: ActorPF2e): CharacterPF2e | null =>
  actor.type === "character" ? (actor as CharacterPF2e) : null;

function chosen(boosts: Boosts = {}): Attribute[] {
  return Object.values(boosts).flatMap(({ value, selected }) => (value.length === 1 ? value : (selected ?? [])));
}

function raise(ranks: Record<string, { rank: number } | undefined>, key: string, rank: number): void {
  const entry = (ranks[key] ??= { rank: 0 });
  entry.rank = Math.max(entry.rank, rank);
}

function train({ system }: CharacterPF2e, skills: string[]): void {
  for (const skill of skills.filter((slug) => slug in system.skills)) raise(system.skills, skill, 1);
}

interface OriginSystem extends ItemSystem {
  items: Record<string, { uuid: string; level: number }>;
}

/** An ancestry, background or class: each brings features with it, and takes them away again. */
export class OriginItem extends ItemPF2e {
  declare system: OriginSystem;

  /** Features that the table's packs do not hold are left out. */
  async featureSources(above: number, upTo: number): Promise<object[]> {
    const due = Object.values(this.system.items).filter(({ level }) => level > above && level <= upTo);
    const sources = due.map(async ({ uuid, level }) => {
      const feature = await fromUuid(uuid);
      if (!(feature instanceof FeatPF2e)) return [];
      const system = { ...feature._source.system, location: this.id, level: { value: level } };
      return [{ ...feature.toObject(), system, _stats: { compendiumSource: uuid } }];
    });
    return (await Promise.all(sources)).flat();
  }

  get features(): FeatPF2e[] {
    return this.actor?.itemTypes.feat.filter((feat) => feat.system.location === this.id) ?? [];
  }
}

export class AncestryPF2e extends OriginItem {
  declare system: OriginSystem & {
    hp: number;
    speed: number;
    boosts: Boosts;
    flaws: Boosts;
    alternateAncestryBoosts?: Attribute[];
    voluntary?: { boost?: Attribute | null; flaws: Attribute[] };
  };

  override prepareActorData(actor: ActorPF2e): void {
    const character = asCharacter(actor);
    if (!character) return;
    const { hp, speed, boosts, flaws, alternateAncestryBoosts: alternate, voluntary, traits } = this.system;
    const { attributes, build } = character.system;
    character.ancestry = this;
    attributes.ancestryhp = hp;
    attributes.speed.value = speed;
    build.attributes.boosts.ancestry = [
      ...(alternate ?? chosen(boosts)),
      ...(voluntary?.boost ? [voluntary.boost] : []),
    ];
    build.attributes.flaws.ancestry = [...(alternate ? [] : chosen(flaws)), ...(voluntary?.flaws ?? [])];
    character.system.traits.value.push(...traits.value);
    for (const trait of traits.value) actor.rollOptions.all[`self:trait:${trait}`] = true;
  }
}

export class BackgroundPF2e extends OriginItem {
  declare system: OriginSystem & { boosts: Boosts; trainedSkills: { value: string[] } };

  override prepareActorData(actor: ActorPF2e): void {
    const character = asCharacter(actor);
    if (!character) return;
    character.background = this;
    character.system.build.attributes.boosts.background = chosen(this.system.boosts);
    train(character, this.system.trainedSkills.value);
  }
}

export class ClassPF2e extends OriginItem {
  declare system: OriginSystem &
    Record<`${"ancestry" | "class" | "skill" | "general"}FeatLevels`, Levels> & {
      hp: number;
      keyAbility: { value: Attribute[]; selected?: Attribute | null };
      perception: number;
      savingThrows: Record<Save, number>;
      attacks: Record<string, number>;
      defenses: Record<string, number>;
      spellcasting: number;
      trainedSkills: { value: string[] };
    };

  /** All of this applies whatever the character's level, level 0 included. */
  override prepareActorData(actor: ActorPF2e): void {
    const character = asCharacter(actor);
    if (!character) return;
    const { hp, keyAbility, perception, savingThrows, attacks, defenses, spellcasting, trainedSkills } = this.system;
    const { system } = character;
    const { proficiencies } = system;
    const slug = this.slug ?? sluggify(this.name);
    const [key] = chosen({ keyAbility });
    character.class = this;
    system.attributes.classhp = hp;
    system.build.attributes.boosts.class = key ?? null;
    if (!system.build.attributes.manual) system.details.keyability.value = key ?? "str";
    system.details.class = { name: this.name, trait: slug };
    system.perception.rank = Math.max(system.perception.rank, perception);
    for (const save of SAVES) raise(system.saves, save, savingThrows[save]);
    for (const category of WEAPON_CATEGORIES) raise(proficiencies.attacks, category, attacks[category] ?? 0);
    for (const category of ARMOR_CATEGORIES) raise(proficiencies.defenses, category, defenses[category] ?? 0);
    proficiencies.spellcasting.rank = Math.max(proficiencies.spellcasting.rank, spellcasting);
    const rank = Math.max(1, proficiencies.classDCs[slug]?.rank ?? 0);
    proficiencies.classDCs[slug] = { rank, attribute: system.details.keyability.value, primary: true };
    train(character, trainedSkills.value);
    actor.rollOptions.all[`class:${slug}`] = true;
  }
}

export class FeatPF2e extends LeveledItem {
  declare system: ItemSystem & {
    category: string;
    location: string | null;
    level: { value: number; taken?: number | null };
    subfeatures?: { proficiencies?: Record<string, { rank: number; attribute?: Attribute | null }> };
  };

  /** A suppressed feat gives nothing, makes no rules and is in no group. */
  declare suppressed: boolean;

  get category(): string {
    return this.system.category;
  }

  get isFeature(): boolean {
    return this.category.endsWith("feature");
  }

  get grantedBy(): ItemPF2e | null {
    const granter = this.systemFlags.grantedBy as { id: string } | undefined;
    return (granter && this.actor?.items.get(granter.id)) ?? null;
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.suppressed = false;
  }

  override rulesApply(rule: RuleSource): boolean {
    return !this.suppressed && super.rulesApply(rule);
  }

  override prepareActorData(actor: ActorPF2e): void {
    if (this.suppressed) return;
    actor.rollOptions.all[`${this.isFeature ? "feature" : "feat"}:${this.slug ?? sluggify(this.name)}`] = true;
    const system = asCharacter(actor)?.system;
    if (!system) return;
    const { attacks, defenses, classDCs, spellcasting } = system.proficiencies;
    const single = { perception: system.perception, spellcasting };
    for (const [key, { rank, attribute }] of Object.entries(this.system.subfeatures?.proficiencies ?? {})) {
      const ranks = [single, system.saves, attacks, defenses].find((group) => key in group);
      raise(ranks ?? classDCs, key, rank);
      const classDC = classDCs[key];
      if (classDC && attribute) classDC.attribute ??= attribute;
    }
  }
}
