import type { HostActor } from "../../../foundry/documents";
import type { DescribedFeat, OwnedFeat, Slot } from "../../../rules/pf2e/free-archetype/legality";
import type { Character, FeatItem } from "../system";

export type Pc = Character & HostActor;

/** A feat as a document, as its source or as an entry of a compendium's index. */
export interface FeatData {
  readonly name: string;
  readonly system?: Partial<FeatItem["system"]> & {
    slug?: string | null;
    category?: string;
    maxTakable?: number | null;
  };
}

export const FREE_GROUP = "archetype";

export const freeSlotId = (level: number): string => `${FREE_GROUP}-${level}`;

/** The free slot or ordinary class feat slot that a feat's location names. */
export function slotAt(location: unknown): Slot | undefined {
  const [, group, level] = /^(archetype|class)-(\d+)$/.exec(String(location)) ?? [];
  return level ? { level: Number(level), free: group === FREE_GROUP } : undefined;
}

export function readFeat({ name, system = {} }: FeatData): DescribedFeat {
  return {
    name,
    slug: system.slug,
    level: system.level?.value ?? 1,
    category: system.category ?? "bonus",
    traits: system.traits?.value ?? [],
    prerequisites: (system.prerequisites?.value ?? []).map(({ value }) => String(value)),
    description: system.description?.value,
  };
}

/** A feat outside any slot counts from its own level, the earliest at which it could have been gained. */
export function ownedFeat(data: FeatData, location: unknown = data.system?.location): OwnedFeat {
  const feat = readFeat(data);
  const level = Number(/-(\d+)$/.exec(String(location))?.[1] ?? feat.level);
  return {
    ...feat,
    slot: slotAt(location) ?? { level, free: false },
    granted: !!(data as Partial<FeatItem>).grantedBy,
  };
}

/** Feats that were put in a free slot which the character no longer has. The system keeps them working. */
export function strandedFeats(actor: Character): FeatItem[] {
  const slots = actor.feats.get(FREE_GROUP)?.slots ?? {};
  return actor.itemTypes.feat.filter(({ system }) => slotAt(system.location)?.free && !slots[String(system.location)]);
}
