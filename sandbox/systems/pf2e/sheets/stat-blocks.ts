import { getProperty, TextEditor } from "../../../core";
import type { ActorPF2e } from "../actors/base";
import type { NPCPF2e } from "../actors/npc";
import type { HazardPF2e, VehiclePF2e } from "../actors/objects";
import type { PartyPF2e } from "../actors/party";
import { signed } from "../model/text";
import { ActorSheetPF2e, type Commands, CreatureSheetPF2e } from "./base";
import { checkRow, dcRow } from "./rows";

const STAT_BLOCK = "pf2e-stat-block";

/** Named inputs show the prepared value, and any change on the sheet saves them all. */
function namedFields(actor: ActorPF2e, labels: Record<string, string>): object[] {
  return Object.entries(labels).flatMap(([name, label]) => {
    const value = getProperty(actor, name);
    return value === undefined ? [] : { name, label, value, type: typeof value === "string" ? "text" : "number" };
  });
}

async function passages(actor: ActorPF2e, labels: Record<string, string>): Promise<object[]> {
  const all = Object.entries(labels).map(async ([path, label]) => {
    const html = await TextEditor.implementation.enrichHTML(String(getProperty(actor, path)), {
      rollData: actor.getRollData(),
    });
    return { path, label, html };
  });
  return (await Promise.all(all)).filter(({ html }) => html);
}

function saveRows({ saves = {} }: ActorPF2e): object[] {
  return Object.values(saves).map((save) => checkRow(save, `system.saves.${save.slug}.value`));
}

const HIT_POINTS = { "system.attributes.hp.value": "HP" };
const OBJECT_FIELDS = { "system.attributes.ac.value": "AC", ...HIT_POINTS, "system.attributes.hardness": "Hardness" };

export class NPCSheetPF2e extends CreatureSheetPF2e<NPCPF2e> {
  static override get defaultOptions() {
    return { ...super.defaultOptions, template: STAT_BLOCK };
  }

  override async getData(): Promise<object> {
    const { actor } = this;
    const skills = Object.values(actor.skills).flatMap((skill) => {
      if (!skill?.proficient) return [];
      const special =
        actor.system.skills[skill.slug]?.special?.map(({ label, mod = 0 }) => `${signed(mod)} ${label}`) ?? [];
      const label = special.length > 0 ? `${skill.label} (${special.join(", ")})` : skill.label;
      return { ...checkRow(skill, skill.lore ? undefined : `system.skills.${skill.slug}.base`), label, kind: "skill" };
    });
    return {
      ...(await super.getData()),
      levelIsStored: true,
      adjustments: { elite: { label: "Elite", active: actor.isElite }, weak: { label: "Weak", active: actor.isWeak } },
      fields: namedFields(actor, {
        ...HIT_POINTS,
        "system.attributes.ac.details": "AC notes",
        "system.perception.details": "Perception notes",
        "system.attributes.allSaves.value": "Save notes",
        "system.spellcasting.rituals.dc": "Ritual DC",
      }),
      facts: [`Recall Knowledge DC ${actor.identificationDCs.standard.dc}`],
      statistics: [
        ...(actor.armorClass ? [dcRow(actor.armorClass.parent, "Armor Class", "system.attributes.ac.value")] : []),
        checkRow(actor.perception, "system.perception.mod"),
        ...saveRows(actor),
        ...skills,
      ],
      passages: await passages(actor, { "system.details.publicNotes": "Notes" }),
    };
  }

  protected override get commands(): Commands {
    const { actor } = this;
    const adjust = ({ dataset: { adjustment } }: HTMLElement) =>
      actor.update({
        "system.attributes.adjustment": actor.system.attributes.adjustment === adjustment ? null : adjustment,
      });
    return { ...super.commands, adjust };
  }
}

export class HazardSheetPF2e extends ActorSheetPF2e<HazardPF2e> {
  static override get defaultOptions() {
    return { ...super.defaultOptions, template: STAT_BLOCK };
  }

  override async getData(): Promise<object> {
    const { actor } = this;
    const stealth = actor.system.attributes.stealth.value === null ? undefined : actor.skills?.stealth;
    return {
      ...(await super.getData()),
      levelIsStored: true,
      fields: namedFields(actor, OBJECT_FIELDS),
      facts: [actor.isComplex ? "Complex" : "Simple"],
      statistics: [
        ...(stealth ? [checkRow(stealth, "system.attributes.stealth.value"), dcRow(stealth, "Stealth DC")] : []),
        ...saveRows(actor),
      ],
      passages: await passages(actor, {
        "system.attributes.stealth.details": "Stealth",
        "system.details.description": "Description",
        "system.details.disable": "Disable",
        "system.details.routine": "Routine",
        "system.details.reset": "Reset",
      }),
    };
  }
}

export class VehicleSheetPF2e extends ActorSheetPF2e<VehiclePF2e> {
  static override get defaultOptions() {
    return { ...super.defaultOptions, template: STAT_BLOCK };
  }

  override async getData(): Promise<object> {
    const { actor } = this;
    const piloting = {
      "system.attributes.collisionDC.value": "Collision DC",
      "system.details.pilotingCheck": "Piloting check",
    };
    return {
      ...(await super.getData()),
      levelIsStored: true,
      fields: namedFields(actor, { ...OBJECT_FIELDS, ...piloting }),
      statistics: saveRows(actor),
      passages: await passages(actor, { "system.details.description": "Description" }),
    };
  }
}

export class FamiliarSheetPF2e extends CreatureSheetPF2e<ActorPF2e> {
  static override get defaultOptions() {
    return { ...super.defaultOptions, template: STAT_BLOCK };
  }

  override async getData(): Promise<object> {
    const { armorClass, perception, saves, skills, level } = this.actor;
    const checks = Object.values({ perception, ...saves, ...skills }).flatMap((statistic) =>
      statistic ? checkRow(statistic) : [],
    );
    return { ...(await super.getData()), facts: [`Level ${level}`, `AC ${armorClass?.value}`], statistics: checks };
  }
}

export class LootSheetPF2e<A extends ActorPF2e = ActorPF2e> extends ActorSheetPF2e<A> {
  static override get defaultOptions() {
    return { ...super.defaultOptions, template: STAT_BLOCK, height: 400 };
  }
}

export class PartySheetPF2e extends ActorSheetPF2e<PartyPF2e> {
  static override get defaultOptions() {
    return LootSheetPF2e.defaultOptions;
  }

  override async getData(): Promise<object> {
    return {
      ...(await super.getData()),
      facts: this.actor.members.map(({ name, level }) => `${name} (level ${level})`),
    };
  }
}
