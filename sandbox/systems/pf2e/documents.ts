import { CONFIG, type Context, type Document } from "../../core";
import { ActorPF2e } from "./actors/base";
import { CharacterPF2e } from "./actors/character";
import { FamiliarPF2e } from "./actors/familiar";
import { NPCPF2e } from "./actors/npc";
import { HazardPF2e, LootPF2e, VehiclePF2e } from "./actors/objects";
import { PartyPF2e } from "./actors/party";
import { ChatMessagePF2e } from "./chat/message";
import { PHYSICAL_TYPES } from "./defaults";
import { EncounterPF2e } from "./encounter";
import { AfflictionPF2e, EffectPF2e, ItemPF2e, LorePF2e, MeleePF2e } from "./items/base";
import { AncestryPF2e, BackgroundPF2e, ClassPF2e, FeatPF2e } from "./items/origins";
import { ArmorPF2e, PhysicalItemPF2e } from "./items/physical";
import { SpellcastingEntryPF2e, SpellPF2e } from "./items/spellcasting";
import { WeaponPF2e } from "./items/weapon";
import { titleCase } from "./model/slug";

class ArmyPF2e extends ActorPF2e {}

const ACTORS = {
  army: ArmyPF2e,
  character: CharacterPF2e,
  familiar: FamiliarPF2e,
  hazard: HazardPF2e,
  loot: LootPF2e,
  npc: NPCPF2e,
  party: PartyPF2e,
  vehicle: VehiclePF2e,
};

const ITEMS = {
  ...Object.fromEntries(PHYSICAL_TYPES.map((type) => [type, PhysicalItemPF2e])),
  action: ItemPF2e,
  affliction: AfflictionPF2e,
  ancestry: AncestryPF2e,
  armor: ArmorPF2e,
  background: BackgroundPF2e,
  class: ClassPF2e,
  condition: EffectPF2e,
  deity: ItemPF2e,
  effect: EffectPF2e,
  feat: FeatPF2e,
  heritage: ItemPF2e,
  lore: LorePF2e,
  melee: MeleePF2e,
  spell: SpellPF2e,
  spellcastingEntry: SpellcastingEntryPF2e,
  weapon: WeaponPF2e,
};

const named = (classes: object): object =>
  Object.fromEntries(Object.keys(classes).map((type) => [type, type === "npc" ? "NPC" : titleCase(type)]));

/** The language file's names for the types of document. */
export const TYPES = { Actor: named(ACTORS), Item: named(ITEMS) };

/** Like the real system's, this class builds the subclass for a record's type. */
function choosingByType<Base extends typeof Document>(
  base: Base,
  classes: Record<string, typeof Document | undefined>,
): Base {
  return new Proxy(base, {
    construct(_, [source, context]: [{ type?: string } | undefined, Context]) {
      const Subclass = classes[source?.type ?? ""];
      if (!Subclass) throw new Error(`"${source?.type}" is not a type of ${base.documentName} in this system.`);
      return new Subclass(source, context);
    },
  });
}

/** Returns the part of `CONFIG.PF2E` that names the classes. */
export function registerDocuments(): object {
  CONFIG.Actor.documentClass = choosingByType(ActorPF2e, ACTORS);
  CONFIG.Item.documentClass = choosingByType(ItemPF2e, ITEMS);
  CONFIG.Combat.documentClass = EncounterPF2e;
  CONFIG.ChatMessage.documentClass = ChatMessagePF2e;
  return { Actor: { documentClasses: ACTORS }, Item: { documentClasses: ITEMS } };
}
