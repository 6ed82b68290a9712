import { worldActors, type HostActor } from "../../../foundry/documents";
import { fallsShort } from "../../../rules/pf2e/free-archetype/aptitude";
import type { DescribedFeat, OwnedFeat, Slot } from "../../../rules/pf2e/free-archetype/legality";
import { isActor } from "../access";
import type { Character, FeatItem } from "../system";

export type Pc = Character & HostActor;

/** A feat as a document, as its source or as an entry of a compendium's index. */
export interface FeatData {
  readonly name: string;
  readonly grantedBy?: FeatData | null;
  readonly system?: Partial<FeatItem["system"]> & {
    slug?: string | null;
    category?: string;
    maxTakable?: number | null;
  };
}

export const worldCharacters = (): Pc[] => worldActors().filter((actor): actor is Pc => isActor(actor, "character"));

export const FREE_GROUP = "archetype";

export const freeSlotId = (level: number): string => `${FREE_GROUP}-${level}`;

/** The free slot or ordinary class feat slot that a feat's location names. */
export function slotAt(location: unknown): Slot | undefined {
  const [, group, level] = /^(archetype|class)-(\d+)$/.exec(String(location)) ?? [];
  return level ? { level: Number(level), free: group === FREE_GROUP } : undefined;
}

export function readFeat(data: FeatData): DescribedFeat {
  const { name, system = {} } = data;
  return {
    name,
    slug: system.slug,
    level: system.level?.value ?? 1,
    category: system.category ?? "bonus",
    traits: system.traits?.value ?? [],
    prerequisites: (system.prerequisites?.value ?? []).map(({ value }) => String(value)),
    description: system.description?.value,
    repeatable: isRepeatable(data),
  };
}

/** The system stores null for a feat without a limit. */
export function isRepeatable({ system: { maxTakable = 1 } = {} }: FeatData): boolean {
  return maxTakable !== 1;
}

/** The level of the slot, of any kind, that holds a feat or whatever granted it. */
function slotLevel({ system, grantedBy }: FeatData, location: unknown = system?.location): number | undefined {
  const level = /-(\d+)$/.exec(String(location))?.[1];
  return level ? Number(level) : grantedBy ? slotLevel(grantedBy) : undefined;
}

/** A feat outside any slot counts from its own level, the earliest at which it could have been gained. */
export function ownedFeat(data: FeatData, location: unknown = data.system?.location): OwnedFeat {
  const feat = readFeat(data);
  const level = slotLevel(data, location);
  return {
    ...feat,
    slot: slotAt(location) ?? { level: level ?? feat.level, free: false },
    granted: !!data.grantedBy,
    added: level ? undefined : (data.system?.level?.taken ?? undefined),
  };
}

/** A feat's skill and attribute prerequisites that the sheet does not meet today. */
export function shortfallsOf({ skills, system }: Character): (feat: DescribedFeat) => string[] {
  const aptitude = {
    ranks: Object.fromEntries(Object.entries(skills).map(([slug, skill]) => [slug, skill?.rank ?? 0])),
    modifiers: Object.fromEntries(Object.entries(system.abilities).map(([key, { mod }]) => [key, mod])),
  };
  return ({ prerequisites }) => prerequisites.filter((line) => fallsShort(line, aptitude));
}

/** Feats that were put in a free slot which the character no longer has: dormant if the variant is on, else working. */
export function strandedFeats(actor: Character): FeatItem[] {
  const slots = actor.feats.get(FREE_GROUP)?.slots ?? {};
  return actor.itemTypes.feat.filter(({ system }) => slotAt(system.location)?.free && !slots[String(system.location)]);
}
