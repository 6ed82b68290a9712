import { game } from "../../../core";
import type { Attribute } from "../config";
import { baseModifier, Modifier, StatisticModifier } from "../model/modifier";
import { Statistic } from "../model/statistic";
import { cache } from "../settings";
import { CharacterPF2e } from "./character";
import { CreaturePF2e, type CreatureSystem } from "./creature";
import { storedArmorClass } from "./npc";

/** A master's total, without what is only circumstance or status. */
function inherited(modifiers: Modifier[]): number {
  const lasting = modifiers.filter(({ type }) => type !== "status" && type !== "circumstance");
  return new StatisticModifier(
    "master",
    lasting.map((modifier) => modifier.clone()),
  ).totalModifier;
}

export class FamiliarPF2e extends CreaturePF2e {
  declare system: CreatureSystem & { master: { id: string | null; ability: Attribute | null } };
  declare attackStatistic: Statistic;

  /** Null until the game is ready, since the master may not have been prepared. */
  get master(): CharacterPF2e | null {
    const master = game.ready ? game.actors.get(this.system.master.id) : null;
    return master instanceof CharacterPF2e ? master : null;
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.system.details.level.value = this.master?.level ?? 0;
    this.system.attributes.speed = { value: 25 };
    Object.assign(this.system, { skills: {}, saves: {} });
  }

  override prepareDataFromItems(): void {
    if (this.master) super.prepareDataFromItems();
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const { master, level } = this;
    const masterLevel = new Modifier({ label: "Master's Level", modifier: cache.variants.pwol.enabled ? 0 : level });
    const attribute = Math.max(master?.system.abilities[this.system.master.ability ?? "cha"].mod ?? 0, 3);
    const keen = [masterLevel, new Modifier({ label: "Master's Attribute", modifier: attribute })];
    this.setMaximumHitPoints(5 * level);
    this.prepareSpeed();
    this.setArmorClass(storedArmorClass(this, 10 + inherited(master?.armorClass?.modifiers ?? [])));
    this.prepareSaves((save) => ({ modifiers: [baseModifier(inherited(master?.saves[save].modifiers ?? []))] }));
    const attack = { slug: "attack-roll", label: "Attack", domains: ["all"], check: { type: "attack-roll" } };
    this.attackStatistic = new Statistic(this, { ...attack, modifiers: [masterLevel] });
    this.preparePerception({ modifiers: keen });
    this.prepareSkills((slug) => ({ modifiers: ["acrobatics", "stealth"].includes(slug) ? keen : [masterLevel] }));
  }
}
