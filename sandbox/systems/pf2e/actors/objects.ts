import { SAVES, type Save } from "../config";
import { baseModifier } from "../model/modifier";
import { Statistic } from "../model/statistic";
import { titleCase } from "../model/text";
import { ActorPF2e, type ActorSystem } from "./base";
import { storedArmorClass } from "./npc";
import { storedStrikes } from "./strikes";

interface ObjectSystem extends ActorSystem {
  attributes: { hp: { value: number; max: number }; ac: { value: number }; hardness: number };
  saves: Partial<Record<Save, { value: number | null }>>;
}

/** A save stored as 0 or null has no statistic. */
function storedSaves(actor: HazardPF2e | VehiclePF2e, extraDomains: string[]): Partial<Record<Save, Statistic>> {
  const entries = SAVES.flatMap((slug) => {
    const stored = actor.system.saves[slug];
    if (!stored?.value) return [];
    const data = {
      slug,
      label: titleCase(slug),
      domains: [slug, "saving-throw", ...extraDomains],
      check: { type: "saving-throw" },
    };
    const statistic = new Statistic(actor, { ...data, modifiers: [baseModifier(stored.value)] });
    Object.assign(stored, statistic.getTraceData());
    return [[slug, statistic]];
  });
  return Object.fromEntries(entries);
}

export class HazardPF2e extends ActorPF2e {
  declare system: ObjectSystem & {
    attributes: { stealth: { value: number | null; dc: number | null; details: string } };
    details: Record<"description" | "disable" | "routine" | "reset", string> & { isComplex: boolean };
  };

  get isComplex(): boolean {
    return this.system.details.isComplex;
  }

  get hasDefenses(): boolean {
    return Boolean(this.system.attributes.hp.max || this.system.attributes.ac.value);
  }

  /** `all` does not reach a hazard's saves. */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.prepareSynthetics();
    const { stealth, ac } = this.system.attributes;
    const data = { slug: "stealth", label: "Stealth", domains: ["stealth", "dex-based", "skill-check", "all"] };
    const statistic = new Statistic(this, {
      ...data,
      modifiers: [baseModifier(stealth.value ?? 0)],
      check: { type: "skill-check" },
    });
    Object.assign(stealth, statistic.getTraceData(), stealth.value === null && { value: null, dc: null });
    this.skills = { stealth: statistic };
    if (this.isComplex) this.setInitiative(statistic);
    if (this.hasDefenses) this.setArmorClass(storedArmorClass(this, ac.value ?? 0));
    this.saves = storedSaves(this, []);
    this.system.actions = storedStrikes(this);
  }
}

export class VehiclePF2e extends ActorPF2e {
  declare system: ObjectSystem & {
    attributes: { collisionDC: { value: number } };
    details: { description: string; pilotingCheck: string };
  };

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.prepareSynthetics();
    this.setArmorClass(storedArmorClass(this, this.system.attributes.ac.value));
    this.saves = storedSaves(this, ["all"]);
  }
}

export class LootPF2e extends ActorPF2e {}
