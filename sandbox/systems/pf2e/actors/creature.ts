import { game } from "../../../core";
import { SAVE_ATTRIBUTES, SAVES, skillAttributes, type Attribute, type Save } from "../config";
import { StatisticModifier, type Modifier } from "../model/modifier";
import { Statistic, type StatisticData } from "../model/statistic";
import { extractModifiers } from "../model/synthetics";
import { titleCase } from "../model/text";
import { ActorPF2e, type ActorSystem } from "./base";

export interface CreatureSystem extends ActorSystem {
  attributes: ActorSystem["attributes"] & { hp: { value: number; max: number }; speed: { value: number } };
  initiative: { statistic: string };
  movement: { speeds: { land: { value: number; base: number; breakdown: string } } };
  perception: object;
  saves: Record<Save, object>;
  skills: Record<string, object | undefined>;
}

type Own = Partial<StatisticData>;

/** What characters, NPCs and familiars share: the domains of their statistics. Each type supplies the numbers. */
export class CreaturePF2e extends ActorPF2e {
  declare system: CreatureSystem;
  declare perception: Statistic;
  declare saves: Record<Save, Statistic>;
  declare skills: Record<string, Statistic | undefined>;

  get abilities(): this["system"]["abilities"] {
    return this.system.abilities;
  }

  get spellcasting(): { contents: ActorPF2e["itemTypes"]["spellcastingEntry"] } {
    return { contents: this.itemTypes.spellcastingEntry };
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    const { details } = this.system;
    if (details.alliance === undefined)
      details.alliance = this.type === "npc" && !this.hasPlayerOwner ? "opposition" : "party";
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.prepareSynthetics();
  }

  protected totalOf(domains: string[], own: Modifier[] = []): StatisticModifier {
    const modifiers = [...own, ...extractModifiers(this.synthetics, domains)];
    return new StatisticModifier(domains.join(), modifiers, this.getRollOptions(domains));
  }

  protected setMaximumHitPoints(base: number): void {
    const { hp } = this.system.attributes;
    hp.max = base + this.totalOf(["hp"]).totalModifier + this.totalOf(["hp-per-level"]).totalModifier * this.level;
    hp.value = Math.min(hp.value, hp.max);
  }

  protected prepareSpeed(penalties: Modifier[] = []): void {
    const base = this.system.attributes.speed.value;
    const { totalModifier, breakdown } = this.totalOf(["all-speeds", "speed", "land-speed"], penalties);
    this.system.movement = { speeds: { land: { base, breakdown, value: Math.max(base + totalModifier, 0) } } };
  }

  protected preparePerception(own: Own): void {
    const shared = { slug: "perception", label: "Perception", domains: ["perception", "all"] };
    this.perception = new Statistic(this, { ...shared, attribute: "wis", check: { type: "perception-check" }, ...own });
    this.system.perception = { ...this.system.perception, ...this.perception.getTraceData() };
  }

  protected prepareSaves(own: (save: Save) => Own): void {
    const entries = SAVES.map((slug) => {
      const shared = {
        slug,
        label: titleCase(slug),
        attribute: SAVE_ATTRIBUTES[slug],
        check: { type: "saving-throw" },
      };
      const statistic = new Statistic(this, { ...shared, domains: [slug, "saving-throw", "all"], ...own(slug) });
      this.system.saves[slug] = { ...this.system.saves[slug], ...statistic.getTraceData() };
      return [slug, statistic];
    });
    this.saves = Object.fromEntries(entries);
  }

  protected prepareSkills(
    own: (slug: string, attribute: Attribute) => Own,
    ownLore?: (lore: ActorPF2e["itemTypes"]["lore"][number]) => Own,
  ): void {
    this.skills = {};
    const add = (slug: string, attribute: Attribute, data: Own, more: object = {}): void => {
      const domains = [
        slug,
        "skill-check",
        `${attribute}-skill-check`,
        ...(data.lore ? ["lore-skill-check"] : []),
        "all",
      ];
      const shared = { slug, attribute, domains, label: titleCase(slug), check: { type: "skill-check" } };
      const statistic = (this.skills[slug] = new Statistic(this, { ...shared, ...data }));
      this.system.skills[slug] = { ...this.system.skills[slug], ...statistic.getTraceData(), attribute, ...more };
    };
    for (const [slug, attribute] of Object.entries(skillAttributes(game.system.id)))
      add(slug, attribute, own(slug, attribute));
    for (const lore of ownLore ? this.itemTypes.lore : []) {
      const data = { label: lore.name, lore: true, ...ownLore?.(lore) };
      add(lore.slug, "int", data, { lore: true, itemId: lore.id, rank: data.rank });
    }
  }
}
