import * as v from "valibot";
import type { HostActor } from "../../foundry/documents";
import { say } from "../../foundry/i18n";
import { inTurn } from "../../foundry/queue";
import { inSlices } from "../../foundry/slices";
import { requireActor, requireOwner } from "../../foundry/world";
import { isActor } from "../../hosts/pf2e/access";
import {
  FREE_GROUP,
  freeSlotId,
  isRepeatable,
  readFeat,
  shortfallsOf,
  slotAt,
  strandedFeats,
  type Pc,
} from "../../hosts/pf2e/free-archetype/feats";
import { loadLibrary, softlyFromUuid, type ShelvedFeat } from "../../hosts/pf2e/free-archetype/library";
import { buildOf, judgePlacement, vacated } from "../../hosts/pf2e/free-archetype/review";
import type { FeatItem } from "../../hosts/pf2e/system";
import { inForce } from "../../hosts/running";
import { featKey, isArchetypeFeat } from "../../rules/pf2e/free-archetype/catalogue";
import { judge } from "../../rules/pf2e/free-archetype/legality";
import { nameKey } from "../../rules/pf2e/free-archetype/names";
import { slotLevels } from "../../rules/pf2e/free-archetype/rules";
import { parseOrRefuse } from "../../rules/settings/faults";
import { Refusal, refuse } from "../../rules/text";

export interface OfferedFeat {
  readonly uuid: string;
  readonly name: string;
  readonly level: number;
  readonly rarity?: string;
  /** Names. None if the archetype cannot be known. */
  readonly archetypes: readonly string[];
  readonly prerequisites: readonly string[];
  /** Skill and attribute prerequisites that the sheet does not meet today. They warn, and do not refuse. */
  readonly unmet: readonly string[];
  /** Why the slot refuses it. */
  readonly disabled?: string;
}

const keyOf = (feat: FeatItem): string => featKey(readFeat(feat));

export function requireCharacter(actor: HostActor): asserts actor is Pc {
  requireActor(actor);
  if (!inForce("freeArchetype")) refuse("freeArchetype.off");
  const { name } = actor;
  if (!isActor(actor, "character")) refuse("freeArchetype.notFor", { name });
}

function requireFreeSlot(actor: Pc, level: number): string {
  const parsed = parseOrRefuse(v.number(), level, "level");
  if (!slotLevels(actor.level).includes(parsed)) refuse("freeArchetype.noSlot", { name: actor.name, level });
  return freeSlotId(parsed);
}

/** A feat document, from itself or from its UUID. */
export async function requireFeat(given: FeatItem | string): Promise<FeatItem> {
  const feat = (typeof given === "string" ? await softlyFromUuid(given) : given) as FeatItem | null | undefined;
  if (feat?.type !== "feat") refuse("freeArchetype.noFeat", { feat: feat?.name ?? String(given) });
  return feat;
}

/** The feats that a free slot takes, highest level first. With `refused`, the others follow, each with its reason. */
export async function archetypeFeats(
  actor: HostActor,
  level: number,
  { refused = false } = {},
): Promise<OfferedFeat[]> {
  requireCharacter(actor);
  const build = await buildOf(actor, vacated(actor, requireFreeSlot(actor, level)));
  const { catalogue } = build;
  const shortfalls = shortfallsOf(actor);
  const special = new Set([...build.exceptions, ...build.config.borrowedFeats.map(({ feat }) => nameKey(feat))]);
  const owned = new Set(actor.itemTypes.feat.filter(({ suppressed }) => !suppressed).map(keyOf));
  const offers = new Map<string, OfferedFeat>();

  async function consider(feat: ShelvedFeat): Promise<void> {
    const key = featKey(feat);
    const belongs = isArchetypeFeat(feat) || special.has(key) || special.has(nameKey(feat.name));
    if (!belongs || offers.has(key) || (owned.has(key) && !feat.repeatable)) return;
    const slot = { level, free: true };
    let { refusal, archetypes } = judge(feat, slot, build);
    // A dedication that builds on another may lift the lock in its own text, which the index lacks.
    if (refusal?.fault === "lock" && catalogue.requirements(feat).length > 0) {
      ({ refusal, archetypes } = judge(readFeat(await requireFeat(feat.uuid)), slot, build));
    }
    if (refusal && !refused) return;
    const { uuid, name, rarity, prerequisites } = feat;
    offers.set(key, {
      uuid,
      name,
      level: feat.level,
      rarity,
      archetypes: archetypes.map((archetype) => catalogue.nameOf(archetype)),
      prerequisites,
      unmet: shortfalls(feat),
      ...(refusal && { disabled: say(refusal.reason) }),
    });
  }

  await inSlices((await loadLibrary()).feats, consider);
  const standing = ({ disabled, archetypes, unmet }: OfferedFeat) =>
    disabled ? 3 : archetypes.length === 0 ? 2 : Math.sign(unmet.length);
  const { compare } = new Intl.Collator(game.i18n.lang);
  return [...offers.values()].sort(
    (a, b) => standing(a) - standing(b) || (b.level - a.level) * (a.disabled ? -1 : 1) || compare(a.name, b.name),
  );
}

/** Puts a feat in a slot by the system's own route, or refuses with the reason. */
export function placeFeat(actor: Pc, given: FeatItem, slotId: string): Promise<void> {
  return inTurn(`${actor.uuid}.feats`, async () => {
    // A dormant copy moves down, or the character would have the feat twice when its level returns.
    const feat = strandedFeats(actor).find((own) => keyOf(own) === keyOf(given) && !isRepeatable(own)) ?? given;
    const group = slotAt(slotId)?.free ? FREE_GROUP : "class";
    const occupant = actor.feats.get(group)?.slots[slotId]?.feat;
    if (occupant?.id === feat.id) return;
    if (occupant) refuse("freeArchetype.occupied", { feat: occupant.name });
    const { refusal } = await judgePlacement(actor, feat, slotId);
    if (refusal) throw new Refusal(refusal.reason);
    await actor.feats.insertFeat(feat, { groupId: group, slotId });
  });
}

/** Fills an empty free slot. */
export async function takeArchetypeFeat(actor: HostActor, level: number, feat: FeatItem | string): Promise<void> {
  requireCharacter(actor);
  requireOwner(actor);
  await placeFeat(actor, await requireFeat(feat), requireFreeSlot(actor, level));
}
