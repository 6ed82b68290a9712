import { ui } from "../../../core";
import type { FeatPF2e } from "../items/origins";
import { cache } from "../settings";
import type { CharacterPF2e } from "./character";

export interface FeatSlot {
  id: string;
  level: number | null;
  feat?: FeatPF2e | null;
}

interface GroupData {
  id: string;
  label: string;
  supported?: string[];
  slots?: Omit<FeatSlot, "feat">[];
}

export class FeatGroup {
  readonly id: string;
  readonly label: string;
  readonly supported: string[];
  readonly slotted: boolean;
  readonly slots: Record<string, FeatSlot | undefined>;
  readonly feats: Partial<FeatSlot>[];
  readonly #actor: CharacterPF2e;

  constructor(actor: CharacterPF2e, { id, label, supported = [], slots }: GroupData) {
    this.#actor = actor;
    this.id = id;
    this.label = label;
    this.supported = supported;
    this.slotted = slots !== undefined;
    const reached = (slots ?? []).filter(({ level }) => (level ?? 0) <= actor.level);
    this.feats = reached;
    this.slots = Object.fromEntries(reached.map((slot) => [slot.id, slot]));
  }

  get isFull(): boolean {
    return this.slotted && this.feats.every(({ feat }) => feat);
  }

  /** Looks at the category alone. */
  isFeatValid(feat: FeatPF2e): boolean {
    return this.supported.length === 0 || this.supported.includes(feat.category);
  }

  /** Like the real one, it announces success and empties the slot even when a hook refused the new feat. */
  async insertFeat(feat: FeatPF2e, slotId?: string | null): Promise<unknown[]> {
    const actor = this.#actor;
    const slot = this.slots[slotId ?? ""];
    const location = slot?.id ?? null;
    const occupants = slot
      ? actor.itemTypes.feat.filter(({ id, system }) => system.location === location && id !== feat.id)
      : [];
    const updates: object[] = occupants.map(({ id }) => ({ _id: id, "system.location": null }));
    const changed: unknown[] = [];
    if (actor.items.has(feat.id)) {
      updates.push({ _id: feat.id, "system.location": location, "system.level.taken": slot?.level ?? null });
    } else {
      const source = feat.toObject();
      const system = { ...source.system, location, level: { value: feat.level, taken: slot?.level ?? actor.level } };
      const _stats = { compendiumSource: feat.sourceId };
      changed.push(...(await actor.createEmbeddedDocuments("Item", [{ ...source, system, _stats }])));
      ui.notifications.info(`${feat.name} was added to ${this.label}.`);
    }
    if (updates.length > 0) changed.push(...(await actor.updateEmbeddedDocuments("Item", updates)));
    return changed;
  }
}

const EVEN_LEVELS = Array.from({ length: 10 }, (_, index) => 2 * index + 2);

export class CharacterFeats extends Map<string, FeatGroup> {
  readonly bonus: FeatGroup;

  constructor(actor: CharacterPF2e) {
    super();
    const add = (data: GroupData): void => void this.set(data.id, new FeatGroup(actor, data));
    const slots = (id: string, levels: number[] = []) => levels.map((level) => ({ id: `${id}-${level}`, level }));
    const levels = actor.class?.system;
    const backgroundSlot = actor.background ? [{ id: actor.background.id, level: 1 }] : [];
    add({ id: "ancestryfeature", label: "Ancestry Features", supported: ["ancestryfeature"] });
    add({ id: "classfeature", label: "Class Features", supported: ["classfeature"] });
    add({
      id: "ancestry",
      label: "Ancestry Feats",
      supported: ["ancestry"],
      slots: slots("ancestry", levels?.ancestryFeatLevels.value),
    });
    add({
      id: "class",
      label: "Class Feats",
      supported: ["class"],
      slots: slots("class", levels?.classFeatLevels.value),
    });
    if (cache.variants.fa)
      add({ id: "archetype", label: "Archetype Feats", supported: ["class"], slots: slots("archetype", EVEN_LEVELS) });
    add({
      id: "skill",
      label: "Skill Feats",
      supported: ["skill"],
      slots: [...backgroundSlot, ...slots("skill", levels?.skillFeatLevels.value)],
    });
    add({
      id: "general",
      label: "General Feats",
      supported: ["general", "skill"],
      slots: slots("general", levels?.generalFeatLevels.value),
    });
    this.bonus = new FeatGroup(actor, { id: "bonus", label: "Bonus Feats" });
    for (const feat of actor.itemTypes.feat) if (!feat.suppressed) this.#assign(feat);
  }

  /** A feat whose slot is missing or taken shows as a bonus feat, and keeps working. */
  #assign(feat: FeatPF2e): void {
    const slot = [...this.values()].map((group) => group.slots[feat.system.location ?? ""]).find(Boolean);
    if (slot && !slot.feat) slot.feat = feat;
    else if (feat.isFeature || !feat.grantedBy)
      ((feat.isFeature && this.get(feat.category)) || this.bonus).feats.push({ feat });
  }

  /** A feat that the named group does not support goes to the first free slot that does. */
  async insertFeat(feat: FeatPF2e, target: { groupId: string; slotId: string | null } | null): Promise<unknown[]> {
    const named = target?.groupId === "bonus" ? this.bonus : this.get(target?.groupId ?? "");
    if (named?.isFeatValid(feat)) return named.insertFeat(feat, target?.slotId);
    const group =
      [...this.values()].find((candidate) => candidate.isFeatValid(feat) && !candidate.isFull) ?? this.bonus;
    return group.insertFeat(feat, group.feats.find((slot) => !slot.feat)?.id);
  }
}
