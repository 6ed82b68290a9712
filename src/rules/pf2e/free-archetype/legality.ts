import { text, type Text } from "../../text";
import {
  archetypeKey,
  featKey,
  isArchetypeFeat,
  isDedication,
  isNamed,
  isSameFeat,
  type Catalogue,
  type Feat,
} from "./catalogue";
import { termsOf } from "./dedication";
import type { FreeArchetypeConfig } from "./settings";

export interface Slot {
  readonly level: number;
  /** One of the variant's own slots, rather than an ordinary class feat slot. */
  readonly free: boolean;
}

export interface DescribedFeat extends Feat {
  /** Read for dedications only. */
  readonly description?: string;
}

export interface OwnedFeat extends DescribedFeat {
  /** The level at which it was taken, and whether in a free slot. */
  readonly slot: Slot;
  readonly granted?: boolean;
  /** For a feat outside any slot, whose `slot` is only the earliest possible: the level at which it was added. */
  readonly added?: number;
}

export interface Build {
  readonly config: FreeArchetypeConfig;
  readonly catalogue: Catalogue;
  /** Every other feat of the character, without the one that the slot holds now. */
  readonly owned: readonly OwnedFeat[];
  readonly className?: string;
  /** Keys of the feats that the GM has allowed this character whatever the rules say. */
  readonly exceptions: readonly string[];
}

export type Fault = "kind" | "skill" | "level" | "scope" | "repeat" | "prerequisite" | "lock";

export interface Verdict {
  readonly archetypes: readonly string[];
  readonly refusal?: { readonly fault: Fault; readonly reason: Text };
  /** It is allowed only because its archetype cannot be known. */
  readonly unsure?: boolean;
}

/** The archetypes that the free slots are limited to, or null for no limit. */
export function scopeOf({ scope, archetypes }: FreeArchetypeConfig, catalogue: Catalogue): string[] | null {
  if (scope === "any") return null;
  const named = scope === "single" ? archetypes.slice(0, 1) : archetypes;
  return named.map((name) => resolve(name, catalogue));
}

export function isLockWaived({ waiveLock, scope }: FreeArchetypeConfig): boolean {
  return waiveLock === "always" || (waiveLock === "whenRestricted" && scope !== "any");
}

/** Whether a feat may go in a slot. An ordinary slot is bound by the dedication lock alone. */
export function judge(feat: DescribedFeat, slot: Slot, build: Build): Verdict {
  const archetypes = archetypesOf(feat, build);
  if (build.exceptions.includes(featKey(feat))) return { archetypes };
  const refusal = (slot.free ? freeSlotFault(feat, slot, build) : undefined) ?? lockFault(feat, slot, build);
  if (refusal) return { archetypes, refusal };
  return { archetypes, unsure: slot.free && archetypes.length === 0 };
}

function resolve(name: string, catalogue: Catalogue): string {
  return catalogue.archetype(name)?.key ?? archetypeKey(name);
}

function borrowings(feat: Feat, { config, catalogue }: Build): { archetype: string; level: number }[] {
  return config.borrowedFeats
    .filter((row) => isNamed(feat, row.feat))
    .map((row) => ({ archetype: resolve(row.archetype, catalogue), level: row.level }));
}

function archetypesOf(feat: Feat, build: Build): string[] {
  const own = isArchetypeFeat(feat) ? build.catalogue.archetypesOf(feat) : [];
  return [...new Set([...own, ...borrowings(feat, build).map(({ archetype }) => archetype)])];
}

const heldBy = ({ owned }: Build, { level }: Slot): OwnedFeat[] => owned.filter(({ slot }) => slot.level <= level);

function fault(kind: Fault, feat: Feat, data: Text["data"] = {}, key: string = kind): Verdict["refusal"] {
  return { fault: kind, reason: text(`freeArchetype.refused.${key}`, { feat: feat.name, ...data }) };
}

function freeSlotFault(feat: Feat, slot: Slot, build: Build): Verdict["refusal"] {
  const { config, catalogue } = build;
  const borrowed = borrowings(feat, build);
  if (!isArchetypeFeat(feat) && borrowed.length === 0) return fault("kind", feat);
  const isSkillFeat = feat.category === "skill" || feat.traits.includes("skill");
  if (isSkillFeat && !config.allowSkillFeats) return fault("skill", feat);

  const scope = scopeOf(config, catalogue);
  const archetypes = archetypesOf(feat, build);
  const allowed = archetypes.filter((key) => scope?.includes(key) ?? true);
  const names = (keys: readonly string[]) => keys.map((key) => catalogue.nameOf(key));
  if (scope?.length === 0) return fault("scope", feat, {}, "noScope");
  if (scope && archetypes.length > 0 && allowed.length === 0) {
    return fault("scope", feat, { scope: names(scope) });
  }

  const held = heldBy(build, slot);
  const holds = (required: Feat) => held.some((own) => isSameFeat(own, required));
  if (!feat.repeatable && holds(feat)) return fault("repeat", feat);
  if (
    isDedication(feat) &&
    feat.traits.includes("multiclass") &&
    archetypes.includes(archetypeKey(build.className ?? ""))
  ) {
    return fault("repeat", feat, {}, "ownClass");
  }

  const begun = held.filter(isDedication).flatMap((dedication) => catalogue.archetypesOf(dedication));
  const lent = borrowed.filter(({ archetype }) => allowed.includes(archetype) && begun.includes(archetype));
  const levels = lent.map((row) => row.level);
  const unmet = catalogue.requirements(feat).filter(({ anyOf, open }) => !open && !anyOf.some(holds));
  if (lent.length === 0 || (isArchetypeFeat(feat) && unmet.length === 0)) levels.push(feat.level);
  const level = Math.min(...levels);
  if (level > slot.level) return fault("level", feat, { level, slot: slot.level });
  if (!isArchetypeFeat(feat) && lent.length === 0) {
    return fault("prerequisite", feat, { archetypes: names(allowed), slot: slot.level }, "borrowed");
  }

  // The borrower's dedication stands in for the one that the feat names.
  const needed = unmet.find(({ anyOf }) => lent.length === 0 || !anyOf.every(isDedication));
  if (needed) return fault("prerequisite", feat, { needs: needed.wording, slot: slot.level });
  // Some feats name their dedication in words that cannot be read, or not at all.
  const isUnbegun =
    archetypes.length > 0 && archetypes.every((key) => catalogue.archetype(key) && !begun.includes(key));
  if (!isUnbegun || isDedication(feat)) return undefined;
  return fault("prerequisite", feat, { archetypes: names(allowed), slot: slot.level }, "dedication");
}

function lockFault(feat: DescribedFeat, slot: Slot, build: Build): Verdict["refusal"] {
  if (!isDedication(feat)) return undefined;
  const { catalogue, config } = build;
  const terms = ({ description = "" }: DescribedFeat) => termsOf(description, catalogue.archetypes);
  const [wanted = ""] = catalogue.archetypesOf(feat);
  const held = heldBy(build, slot);

  for (const dedication of held.filter(isDedication)) {
    if ((dedication.added ?? 0) > slot.level) continue;
    // Two feats of one level can be taken in either order, so the one in the free slot counts as the first.
    const begunFree = dedication.slot.free || (slot.free && dedication.slot.level === slot.level);
    if (begunFree && isLockWaived(config)) continue;
    const [key = ""] = catalogue.archetypesOf(dedication);
    const { feats, kin, grantsCount } = terms(dedication);
    if (key === wanted || kin.includes(wanted) || terms(feat).kin.includes(key)) continue;

    const taken = held.filter((own) => {
      if (own === dedication || (own.granted && !grantsCount)) return false;
      const from = archetypesOf(own, build);
      // A feat of unknown archetype gets the benefit of the doubt.
      return from.length > 0 ? from.some((one) => one === key || kin.includes(one)) : isArchetypeFeat(own);
    }).length;
    if (taken < feats) return fault("lock", feat, { archetype: catalogue.nameOf(key), taken, feats, slot: slot.level });
  }
  return undefined;
}
