import { Actor, type Collection, fillDefaults, game, generation, type Source } from "../../../core";
import type { Attribute, Save } from "../config";
import { actorDefaults, ITEM_TYPES } from "../defaults";
import type { ItemPF2e, LorePF2e, MeleePF2e } from "../items/base";
import type { FeatPF2e } from "../items/origins";
import type { ArmorPF2e } from "../items/physical";
import type { SpellcastingEntryPF2e, SpellPF2e } from "../items/spellcasting";
import type { WeaponPF2e } from "../items/weapon";
import { Modifier, type ModifierData } from "../model/modifier";
import type { Statistic } from "../model/statistic";
import { emptySynthetics, type Synthetics } from "../model/synthetics";
import { RULE_ELEMENTS } from "../rules";
import type { RuleElement } from "../rules/base";
import { Inventory } from "./inventory";
import type { Strike } from "./strikes";

export interface ActorSystem {
  abilities?: Record<Attribute, { mod: number }>;
  actions: Strike[];
  attributes: { hp?: { value: number; max: number }; ac?: { value: number; details?: string } };
  build?: { attributes: { apex: Attribute | null } };
  customModifiers: Record<string, ModifierData[]>;
  details: { level: { value: number }; alliance?: string | null };
  proficiencies?: { spellcasting: { rank: number } };
  traits: { value: string[]; rarity: string };
}

type ItemTypes = Record<string, ItemPF2e[] | undefined> & {
  armor: ArmorPF2e[];
  feat: FeatPF2e[];
  lore: LorePF2e[];
  melee: MeleePF2e[];
  spell: SpellPF2e[];
  spellcastingEntry: SpellcastingEntryPF2e[];
  weapon: WeaponPF2e[];
};

type RollOptions = Record<string, Record<string, boolean> | undefined> & { all: Record<string, boolean> };

export class ActorPF2e extends Actor {
  declare system: ActorSystem;
  declare items: Collection<ItemPF2e>;
  declare synthetics: Synthetics;
  declare rules: RuleElement[];
  declare inventory: Inventory;
  declare armorClass: Statistic["dc"] | null;
  declare saves?: Partial<Record<Save, Statistic>>;
  declare perception?: Statistic;
  declare skills?: Record<string, Statistic | undefined>;
  declare initiative: { statistic: Statistic; mod: number } | null;
  declare private _itemTypes: ItemTypes | null;

  get level(): number {
    return this.system.details.level.value;
  }

  get traits(): Set<string> {
    return new Set(this.system.traits.value);
  }

  get rarity(): string {
    return this.system.traits.rarity;
  }

  get alliance(): string | null {
    return this.system.details.alliance ?? null;
  }

  get attributes(): this["system"]["attributes"] {
    return this.system.attributes;
  }

  get systemFlags(): Record<string, unknown> {
    return (this.flags[game.system.id] ??= {});
  }

  get rollOptions(): RollOptions {
    return (this.systemFlags.rollOptions ??= { all: {} }) as RollOptions;
  }

  override get itemTypes(): ItemTypes {
    const empty = () => Object.fromEntries(ITEM_TYPES.map((type) => [type, []]));
    return (this._itemTypes ??= { ...empty(), ...super.itemTypes } as ItemTypes);
  }

  isOfType(...types: string[]): boolean {
    return types.some((type) => (type === "creature" ? ["character", "npc", "familiar"] : [type]).includes(this.type));
  }

  override getRollData(): { actor: ActorPF2e } {
    return { actor: this };
  }

  getRollOptions(domains: string[] = []): string[] {
    const lists = ["all", ...domains].flatMap((domain) => Object.entries(this.rollOptions[domain] ?? {}));
    return [...new Set(lists.filter(([, on]) => on).map(([option]) => option))];
  }

  getStatistic(slug: string): Statistic | null {
    const named: Record<string, Statistic | undefined> = {
      ...this.skills,
      ...this.saves,
      ac: this.armorClass?.parent,
      perception: this.perception,
      initiative: this.initiative?.statistic,
    };
    return named[slug] ?? this.synthetics.statistics.get(slug) ?? null;
  }

  override _initializeSource(source: Source): Source {
    fillDefaults(source, { system: actorDefaults(String(source.type)) });
    return super._initializeSource(source);
  }

  /** The only place where synthetics are cleared: a bare `prepareData` keeps them. */
  override _initialize(options?: { prepare?: boolean }): void {
    this.synthetics = emptySynthetics();
    this.rules = [];
    this.armorClass = this.initiative = this._itemTypes = null;
    super._initialize(options);
  }

  override prepareData(): void {
    super.prepareData();
    const entries = this.itemTypes.spellcastingEntry;
    for (const entry of entries) if (!entry.system.proficiency.slug) entry.prepareStatistic(this);
    for (const rule of this.rules) rule.afterPrepareData?.();
    for (const entry of entries) if (entry.system.proficiency.slug) entry.prepareStatistic(this);
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    if (generation >= 14)
      Object.defineProperty(this.flags, "system", { get: () => this.systemFlags, configurable: true });
    this.system.actions = [];
    this.system.customModifiers ??= {};
    this.system.details.level ??= { value: 0 };
    this.systemFlags.rollOptions = { all: { [`self:type:${this.type}`]: true } };
    for (const trait of this.traits) this.rollOptions.all[`self:trait:${trait}`] = true;
  }

  override prepareEmbeddedDocuments(): void {
    this.rollOptions.all[`self:level:${this.level}`] = true;
    super.prepareEmbeddedDocuments();
    this.inventory = new Inventory(this);
    this.prepareDataFromItems();
    for (const rule of this.rules) rule.onApplyActiveEffects?.();
  }

  prepareDataFromItems(): void {
    for (const item of this.items) item.prepareActorData?.(this);
    const rulesOf = (item: ItemPF2e): RuleElement[] =>
      item.system.rules.flatMap((source) => {
        const Rule = RULE_ELEMENTS[source.key];
        return Rule ? new Rule(source, item, this) : [];
      });
    const rules = this.items.contents.flatMap(rulesOf).filter(({ ignored }) => !ignored);
    this.rules = rules.sort((first, second) => first.priority - second.priority);
  }

  prepareSynthetics(): void {
    for (const rule of this.rules) rule.beforePrepareData?.();
    const { customModifiers } = this.system;
    for (const [domain, stored] of Object.entries(customModifiers)) {
      const modifiers = stored.map((data) => new Modifier({ ...data, custom: true }));
      customModifiers[domain] = modifiers;
      (this.synthetics.modifiers[domain] ??= []).push(...modifiers.map((modifier) => () => modifier.clone()));
    }
  }

  setArmorClass(statistic: Statistic): void {
    this.armorClass = statistic.dc;
    this.system.attributes.ac = { ...this.system.attributes.ac, ...statistic.getTraceData("dc") };
  }

  setInitiative(base: Statistic | null | undefined): void {
    const statistic = base?.extend({ label: "Initiative", domains: ["initiative"], rollOptions: [base.slug] });
    this.initiative = statistic ? { statistic, mod: statistic.mod } : null;
  }
}
