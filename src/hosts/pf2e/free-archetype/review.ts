import { config } from "../../../foundry/config";
import { Catalogue, featKey, isArchetypeFeat, isDedication } from "../../../rules/pf2e/free-archetype/catalogue";
import { judge, type Build, type OwnedFeat, type Verdict } from "../../../rules/pf2e/free-archetype/legality";
import { replayOf } from "../../progression";
import type { FeatItem } from "../system";
import { ownedFeat, shortfallsOf, slotAt, type FeatData, type Pc } from "./feats";
import { borrowedByJournal, loadLibrary } from "./library";
import { freeArchetypeProgression } from "./progression";

/** A character's feats as they are, or as they would be after a change, by id. */
export type Holdings = Map<string, OwnedFeat>;

export function holdingsOf(actor: Pc): Holdings {
  return new Map(actor.itemTypes.feat.map((feat) => [feat.id, ownedFeat(feat)]));
}

/** The holdings without whatever is in a slot, and without what that feat granted. */
export function vacated(actor: Pc, slotId: string): Holdings {
  const holdings = holdingsOf(actor);
  for (const feat of actor.itemTypes.feat) {
    const { location } = ((feat.grantedBy as FeatItem | null) ?? feat).system;
    if (location === slotId || feat.system.location === slotId) holdings.delete(feat.id);
  }
  return holdings;
}

export async function buildOf(actor: Pc, holdings: Holdings): Promise<Build> {
  const library = await loadLibrary();
  const owned = [...holdings.values()];
  const strangers = owned.filter((feat) => isArchetypeFeat(feat) && !library.catalogue.find(featKey(feat)));
  const listed = await Promise.all(owned.filter(isDedication).map((feat) => borrowedByJournal(feat, library)));
  const settings = config().freeArchetype;
  return {
    config: { ...settings, borrowedFeats: [...settings.borrowedFeats, ...listed.flat()] },
    catalogue:
      strangers.length > 0
        ? new Catalogue([...library.catalogue.feats, ...strangers], library.folders)
        : library.catalogue,
    owned,
    className: actor.class?.slug ?? actor.class?.name,
    exceptions: replayOf(freeArchetypeProgression, actor)?.state.exceptions.map(({ key }) => key) ?? [],
  };
}

/** Judges one of a build's own feats, in the slot where it is. */
export function judgeHeld(feat: OwnedFeat, build: Build): Verdict {
  return judge(feat, feat.slot, { ...build, owned: build.owned.filter((other) => other !== feat) });
}

/** Judges a feat, owned or not, as if it were put in a slot. */
export async function judgePlacement(actor: Pc, data: FeatData & { id?: string }, slotId: string): Promise<Verdict> {
  const feat = ownedFeat(data, slotId);
  return judgeHeld(feat, await buildOf(actor, vacated(actor, slotId).set(data.id ?? "", feat)));
}

export interface Reviewed extends Verdict {
  readonly item: FeatItem;
  /** Skill and attribute prerequisites, which only warn. */
  readonly unmet: readonly string[];
}

/** The feats in a character's slots that break a rule today, lack a prerequisite, or are of no known archetype. */
export async function reviewFeats(actor: Pc): Promise<Reviewed[]> {
  const holdings = holdingsOf(actor);
  const bound = actor.itemTypes.feat.filter(({ system }) => {
    const slot = slotAt(system.location);
    return slot && slot.level <= actor.level && (slot.free || system.traits.value.includes("dedication"));
  });
  if (bound.length === 0) return [];
  const build = await buildOf(actor, holdings);
  const shortfalls = shortfallsOf(actor);
  return bound
    .map((item) => {
      const feat = holdings.get(item.id) ?? ownedFeat(item);
      const isChecked = feat.slot.free && !build.exceptions.includes(featKey(feat));
      return { item, unmet: isChecked ? shortfalls(feat) : [], ...judgeHeld(feat, build) };
    })
    .filter(({ refusal, unsure, unmet }) => refusal ?? (unsure || unmet.length > 0));
}
