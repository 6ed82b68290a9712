import { type Data, type Document, game, getProperty, isEmpty, setProperty, type WriteOptions } from "../../../core";
import type { DocumentName } from "../../../core/config";
import { ARMOR_CATEGORIES, skillAttributes, WEAPON_CATEGORIES, type Attribute, type Save } from "../config";
import { OriginItem, type AncestryPF2e, type BackgroundPF2e, type ClassPF2e } from "../items/origins";
import type { ArmorPF2e } from "../items/physical";
import { Modifier } from "../model/modifier";
import type { Statement } from "../model/predicate";
import { attributeModifier, Statistic } from "../model/statistic";
import { titleCase } from "../model/text";
import { AutomaticBonusProgression } from "./bonus-progression";
import { applyBoosts, startAbilities, startBuild, type Abilities, type AttributeBuild } from "./build";
import { CreaturePF2e, type CreatureSystem } from "./creature";
import { CharacterFeats } from "./feats";
import { characterStrikes } from "./strikes";

interface Proficiency {
  rank: number;
  visible?: boolean;
  label?: string;
  definition?: Statement[];
  sameAs?: string;
  attribute?: Attribute;
  primary?: boolean;
}

type Ranks = Record<string, Proficiency | undefined>;

interface CharacterSystem extends CreatureSystem {
  abilities: Abilities;
  attributes: CreatureSystem["attributes"] & { ancestryhp: number; classhp: number; classDC: object | null };
  build: { attributes: AttributeBuild };
  details: CreatureSystem["details"] & {
    class: { name: string; trait: string } | null;
    keyability: { value: Attribute };
    xp: { value: number; max: number; pct: number };
  };
  perception: { rank: number };
  proficiencies: { attacks: Ranks; defenses: Ranks; classDCs: Ranks; spellcasting: { rank: number } };
  saves: Record<Save, { rank: number }>;
  skills: Ranks;
}

function withRanks(keys: string[], stored: Ranks = {}): Ranks {
  return { ...stored, ...Object.fromEntries(keys.map((key) => [key, { rank: stored[key]?.rank ?? 0 }])) };
}

const penalty = (label: string, modifier: number): Modifier[] =>
  modifier < 0 ? [new Modifier({ label, modifier })] : [];

export class CharacterPF2e extends CreaturePF2e {
  declare system: CharacterSystem;
  declare ancestry: AncestryPF2e | null;
  declare background: BackgroundPF2e | null;
  declare class: ClassPF2e | null;
  declare classDC: Statistic | null;
  declare classDCs: Record<string, Statistic | undefined>;
  declare feats: CharacterFeats;

  get keyAttribute(): Attribute {
    return this.system.details.keyability.value;
  }

  get wornArmor(): ArmorPF2e | null {
    return this.itemTypes.armor.find((armor) => armor.isEquipped) ?? null;
  }

  override getStatistic(slug: string): Statistic | null {
    return (slug === "class" || slug === "class-dc" ? this.classDC : this.classDCs?.[slug]) ?? super.getStatistic(slug);
  }

  /** Stored Perception and save ranks are thrown away here. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    const { system } = this;
    const stored: Partial<CharacterSystem> = system;
    if (!(system.details.level.value >= 0)) system.details.level.value = 1;
    this.ancestry = this.background = this.class = system.details.class = null;
    const manual = !isEmpty(stored.abilities ?? {});
    system.build = { attributes: startBuild(this.level, manual, stored.build?.attributes) };
    if (!AutomaticBonusProgression.isEnabled(this)) system.build.attributes.apex = null;
    if (!manual) system.details.keyability.value = "str";
    system.abilities = startAbilities(stored.abilities ?? null);
    Object.assign(system.attributes, { ancestryhp: 0, classhp: 0, speed: { value: 25 } });
    system.perception = { rank: 0 };
    system.saves = { fortitude: { rank: 0 }, reflex: { rank: 0 }, will: { rank: 0 } };
    system.skills = withRanks(Object.keys(skillAttributes(game.system.id)), system.skills);
    system.proficiencies = {
      attacks: withRanks(WEAPON_CATEGORIES, stored.proficiencies?.attacks),
      defenses: withRanks(ARMOR_CATEGORIES, stored.proficiencies?.defenses),
      classDCs: {},
      spellcasting: { rank: stored.proficiencies?.spellcasting?.rank ?? 0 },
    };
  }

  override prepareDataFromItems(): void {
    super.prepareDataFromItems();
    this.prepareBuildData();
  }

  /** Attributes that were entered by hand get no boosts and no apex. */
  prepareBuildData(): void {
    const { abilities, build } = this.system;
    const apexApplies = this.level >= 17 || !AutomaticBonusProgression.isEnabled(this);
    if (!build.attributes.manual) applyBoosts(abilities, build.attributes, apexApplies);
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.setNumericRollOptions();
  }

  setNumericRollOptions(): void {
    for (const [slug, skill] of Object.entries(this.system.skills))
      this.rollOptions.all[`skill:${slug}:rank:${skill?.rank}`] = true;
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const { system, level, wornArmor: armor } = this;
    const { ancestryhp, classhp } = system.attributes;
    const { xp } = system.details;
    AutomaticBonusProgression.concatModifiers(this);
    xp.pct = Math.min(Math.round((xp.value * 100) / xp.max), 99.5);
    this.setMaximumHitPoints(ancestryhp + classhp * level + system.abilities.con.mod * Math.max(level, 1));
    this.feats = new CharacterFeats(this);

    const strongEnough = system.abilities.str.mod >= (armor?.system.strength ?? Infinity);
    const checkPenalty = strongEnough ? [] : penalty("Armor Check Penalty", armor?.system.checkPenalty ?? 0);
    const resilient = armor?.activeRunes.resilient;
    const saveBonus = resilient
      ? [new Modifier({ slug: "resilient", label: armor.name, modifier: resilient, type: "item" })]
      : [];
    this.preparePerception({ rank: system.perception.rank });
    this.prepareSaves((save) => ({ rank: system.saves[save].rank, modifiers: saveBonus }));
    this.prepareSkills(
      (slug, attribute) => ({
        rank: system.skills[slug]?.rank,
        modifiers: ["str", "dex"].includes(attribute) ? checkPenalty : [],
      }),
      (lore) => ({ rank: lore.system.proficient.value }),
    );
    this.prepareClassDCs();
    this.prepareArmorClass();
    this.prepareSpeed(penalty("Armor Speed Penalty", (armor?.system.speedPenalty ?? 0) + (strongEnough ? 5 : 0)));
    system.actions = characterStrikes(this);
    this.setInitiative(this.getStatistic(system.initiative.statistic));
  }

  private prepareClassDCs(): void {
    this.classDCs = {};
    this.classDC = null;
    for (const [slug, proficiency] of Object.entries(this.system.proficiencies.classDCs)) {
      const { rank = 1, attribute = this.keyAttribute, primary = false } = proficiency ?? {};
      const statistic = new Statistic(this, {
        slug,
        rank,
        attribute,
        label: titleCase(slug),
        domains: ["class", slug, "all"],
      });
      this.classDCs[slug] = statistic;
      if (primary) this.classDC = statistic;
    }
    this.system.attributes.classDC = this.classDC?.getTraceData("dc") ?? null;
  }

  private prepareArmorClass(): void {
    const armor = this.wornArmor;
    const cap = Math.min(
      armor?.system.dexCap ?? Infinity,
      ...this.synthetics.dexterityModifierCaps.map(({ value }) => value),
    );
    const modifiers = [attributeModifier(this, "dex", cap)];
    if (armor)
      modifiers.push(
        new Modifier({ label: armor.name, modifier: armor.system.acBonus + armor.activeRunes.potency, type: "item" }),
      );
    const rank = this.system.proficiencies.defenses[armor?.category ?? "unarmored"]?.rank ?? 0;
    const data = { slug: "ac", label: "Armor Class", rank, modifiers, domains: ["all"], dc: { domains: ["ac"] } };
    this.setArmorClass(new Statistic(this, { ...data, attribute: "dex" }));
  }

  /** A new ancestry, background or class replaces the old one and brings its features. */
  override async createEmbeddedDocuments(
    name: DocumentName,
    data: object[],
    options?: WriteOptions,
  ): Promise<Document[]> {
    const created = await super.createEmbeddedDocuments(name, data, options);
    for (const origin of created.filter((item) => item instanceof OriginItem)) {
      const replaced = this.items.filter(({ type, id }) => type === origin.type && id !== origin.id);
      await this.deleteEmbeddedDocuments(
        name,
        replaced.map(({ id }) => id),
      );
      const upTo = origin.type === "class" ? this.level : Math.max(this.level, 1);
      await super.createEmbeddedDocuments(name, await origin.featureSources(-1, upTo));
    }
    return created;
  }

  override deleteEmbeddedDocuments(name: DocumentName, ids: string[], options?: WriteOptions): Promise<Document[]> {
    const origins = ids.map((id) => this.items.get(id)).filter((item) => item instanceof OriginItem);
    const features = origins.flatMap((origin) => origin.features.map(({ id }) => id));
    return super.deleteEmbeddedDocuments(name, [...new Set([...ids, ...features])], options);
  }

  /** A change of level shifts current Hit Points and adds or removes class features before it is saved. */
  override async _preUpdate(changes: Data): Promise<void> {
    const path = "system.details.level.value";
    const requested = getProperty(changes, path);
    if (requested === undefined) return;
    const level = Math.min(Math.max(Number(requested) || 0, 0), 30);
    setProperty(changes, path, level);
    if (level === this.level) return;
    const { hp } = this.system.attributes;
    const gained = this.clone({ [path]: level }).system.attributes.hp.max - hp.max;
    setProperty(changes, "system.attributes.hp.value", Math.max(hp.value + gained, 0));
    const outgrown = this.class?.features.filter((feature) => feature.level > level) ?? [];
    await this.deleteEmbeddedDocuments(
      "Item",
      outgrown.map(({ id }) => id),
    );
    await this.createEmbeddedDocuments("Item", (await this.class?.featureSources(this.level, level)) ?? []);
  }

  override prepareData(): void {
    super.prepareData();
    if (!game.ready || game.actors.get(this.id) !== this) return;
    const familiars = game.actors.filter(
      (actor) => actor.type === "familiar" && getProperty(actor, "system.master.id") === this.id,
    );
    for (const familiar of familiars) familiar.reset();
  }
}
