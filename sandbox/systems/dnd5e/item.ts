import { type Data, fillDefaults, getProperty, isPlainObject, Item, setProperty, type Source } from "../../core";
import type { Actor5e } from "./actor";

export const MAX_LEVEL = 20;

export type HitPointChoice = "max" | "avg" | number;

interface AdvancementData {
  _id: string;
  type: string;
  configuration?: { fixed?: Record<string, number> };
  value?: Record<string, HitPointChoice>;
}

interface ItemSystem {
  levels: number;
  hd: { denomination: string };
  advancement: Record<string, AdvancementData>;
  quantity?: number;
  price?: { value: number; denomination: string };
}

const DEFAULTS: Record<string, object> = {
  class: { levels: 1, hd: { denomination: "d6" }, advancement: {} },
  feat: {
    type: { value: "", subtype: "" },
    prerequisites: { level: null, items: [], repeatable: false },
    advancement: {},
  },
  loot: { type: { value: "", subtype: "" }, quantity: 1, price: { value: 0, denomination: "gp" }, rarity: "" },
};

/** One of an item's advancements. The members about hit points mean something only for the type `HitPoints`. */
export class Advancement {
  constructor(
    readonly item: Item5e,
    readonly data: AdvancementData,
  ) {}

  get id(): string {
    return this.data._id;
  }

  get value(): Record<string, HitPointChoice> {
    return this.data.value ?? {};
  }

  get hitDieValue(): number {
    return Number(this.item.system.hd.denomination.slice(1));
  }

  valueForLevel(level: number): number | null {
    const choice = this.value[level];
    if (choice === "max") return this.hitDieValue;
    return choice === "avg" ? this.hitDieValue / 2 + 1 : (choice ?? null);
  }

  /** Counts every stored entry, even one for a level that the class has not reached. */
  getAdjustedTotal(modifier: number): number {
    return Object.keys(this.value).reduce(
      (total, level) => total + Math.max((this.valueForLevel(Number(level)) ?? 0) + modifier, 1),
      0,
    );
  }
}

export class Item5e extends Item {
  declare system: ItemSystem;

  override get actor(): Actor5e | null {
    return this.parent as Actor5e | null;
  }

  get identifier(): string {
    return String(getProperty(this.system, "identifier") || this.name.toLowerCase().replace(/\W+/g, "-"));
  }

  get isOriginalClass(): boolean {
    return this.id === this.actor?.system.details.originalClass;
  }

  get advancement(): { byId: Record<string, Advancement>; byType: Record<string, Advancement[] | undefined> } {
    const all = Object.values(this.system.advancement ?? {}).map((data) => new Advancement(this, data));
    const byType: Record<string, Advancement[]> = {};
    for (const advancement of all) (byType[advancement.data.type] ??= []).push(advancement);
    return { byId: Object.fromEntries(all.map((advancement) => [advancement.id, advancement])), byType };
  }

  override _initializeSource(source: Source): Source {
    fillDefaults(source, { system: { description: { value: "" }, ...DEFAULTS[String(source.type)] } });
    const system = source.system as Data;
    // Older data lists advancements instead of keying them.
    if (Array.isArray(system.advancement))
      system.advancement = Object.fromEntries(system.advancement.map((data: AdvancementData) => [data._id, data]));
    return super._initializeSource(source);
  }

  override _preUpdate(changes: Data): void {
    if (this.type !== "class" || !isPlainObject(changes.system) || changes.system.levels === undefined) return;
    const otherLevels = (this.actor?.system.details.level ?? this.system.levels) - this.system.levels;
    setProperty(
      changes,
      "system.levels",
      Math.min(Math.max(Number(changes.system.levels), 1), MAX_LEVEL - otherLevels),
    );
  }

  updateAdvancement(id: string, updates: object): Promise<this | undefined> {
    if (!this.advancement.byId[id]) throw new Error(`Advancement of ID ${id} could not be found to update`);
    return this.update({ [`system.advancement.${id}`]: updates });
  }
}
