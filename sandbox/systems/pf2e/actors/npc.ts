import { type Attribute, type Save } from "../config";
import { calculateDC } from "../model/difficulty";
import { baseModifier, Modifier } from "../model/modifier";
import type { Statement } from "../model/predicate";
import { Statistic, type StatisticData } from "../model/statistic";
import type { ActorPF2e } from "./base";
import type { Abilities } from "./build";
import { CreaturePF2e, type CreatureSystem } from "./creature";
import { storedStrikes } from "./strikes";

interface StoredSkill {
  base: number | null;
  special?: { base: number; label: string; predicate?: Statement[]; mod?: number }[];
}

interface NPCSystem extends CreatureSystem {
  abilities: Abilities;
  attributes: CreatureSystem["attributes"] & {
    ac: { value: number; details: string };
    adjustment?: "elite" | "weak" | null;
    allSaves: { value: string };
    classDC: { value: number };
    spellDC: { value: number } | null;
  };
  details: CreatureSystem["details"] & { level: { value: number; base: number }; publicNotes: string };
  perception: { mod: number; details: string };
  saves: Record<Save, { value: number; saveDetail: string }>;
  skills: Record<string, StoredSkill | undefined>;
  spellcasting?: { rituals?: { dc: number } };
}

export function storedArmorClass(actor: ActorPF2e, value: number): Statistic {
  const data = { slug: "ac", label: "Armor Class", domains: ["all"], dc: { domains: ["ac"] } };
  return new Statistic(actor, { ...data, attribute: "dex", modifiers: [baseModifier(value - 10)] });
}

const RARITY_ADJUSTMENTS: Record<string, number> = { uncommon: 2, rare: 5, unique: 10 };

export class NPCPF2e extends CreaturePF2e {
  declare system: NPCSystem;

  get baseLevel(): number {
    return this.system.details.level.base;
  }

  get isElite(): boolean {
    return this.system.attributes.adjustment === "elite";
  }

  get isWeak(): boolean {
    return this.system.attributes.adjustment === "weak";
  }

  /** The DC to Recall Knowledge about it. */
  get identificationDCs(): { standard: { dc: number } } {
    return { standard: { dc: calculateDC(this.level) + (RARITY_ADJUSTMENTS[this.rarity] ?? 0) } };
  }

  private get adjustment(): number {
    return this.isElite ? 2 : this.isWeak ? -2 : 0;
  }

  private get hitPointAdjustment(): number {
    const steps = (thresholds: number[]): number => thresholds.filter((level) => this.baseLevel >= level).length;
    if (this.isElite) return [10, 15, 20, 30][steps([2, 5, 20])] ?? 0;
    return this.isWeak ? ([0, -10, -15, -20, -30][steps([1, 3, 6, 21])] ?? 0) : 0;
  }

  async applyAdjustment(adjustment: "elite" | "weak" | null): Promise<void> {
    await this.update({ "system.attributes.adjustment": adjustment });
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    const { level } = this.system.details;
    level.base = level.value;
    if (this.isElite) level.value += level.base < 1 ? 2 : 1;
    if (this.isWeak) level.value -= level.base === 1 ? 2 : 1;
    this.system.attributes.classDC = { value: calculateDC(level.base) + this.adjustment };
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const { system, adjustment } = this;
    if (adjustment) {
      this.synthetics.modifierAdjustments.all?.push({
        slug: "base",
        test: () => true,
        getNewValue: (value) => value + adjustment,
      });
    }
    this.setMaximumHitPoints(system.attributes.hp.max + this.hitPointAdjustment);
    this.prepareSpeed();
    this.setArmorClass(storedArmorClass(this, system.attributes.ac.value));
    this.prepareSaves((save) => ({ modifiers: [baseModifier(system.saves[save].value)] }));
    this.preparePerception({ modifiers: [baseModifier(system.perception.mod)] });
    this.prepareSkills(
      (slug, attribute) => this.skillData(slug, attribute),
      (lore) => ({ modifiers: [baseModifier(lore.system.mod.value)] }),
    );
    for (const [slug, skill] of Object.entries(system.skills)) {
      for (const special of skill?.special ?? [])
        special.mod = (this.skills[slug]?.mod ?? 0) + special.base - (skill?.base ?? 0);
    }
    system.actions = storedStrikes(this);
    this.setInitiative(this.getStatistic(system.initiative.statistic));
  }

  override prepareData(): void {
    super.prepareData();
    const dcs = this.itemTypes.spellcastingEntry.map(({ statistic }) => statistic.dc.value);
    this.system.attributes.spellDC = dcs.length > 0 ? { value: Math.max(...dcs) } : null;
  }

  /** A skill that is not listed is the bare attribute modifier. A special modifier is its difference from the base. */
  private skillData(slug: string, attribute: Attribute): Partial<StatisticData> {
    const stored = this.system.skills[slug];
    const base = stored?.base ?? this.system.abilities[attribute].mod;
    const variants = (stored?.special ?? []).flatMap(({ base: total, label, predicate = [] }) =>
      predicate.length > 0
        ? new Modifier({ slug: "variant", label, predicate, modifier: total - base, hideIfDisabled: true })
        : [],
    );
    return { proficient: stored !== undefined, modifiers: [baseModifier(base), ...variants] };
  }
}
