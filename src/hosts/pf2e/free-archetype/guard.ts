import { postCard } from "../../../foundry/chat";
import { t } from "../../../foundry/i18n";
import { notify, notifyError } from "../../../foundry/notify";
import { isRecord } from "../../../rules/json";
import { isDedication } from "../../../rules/pf2e/free-archetype/catalogue";
import type { OwnedFeat } from "../../../rules/pf2e/free-archetype/legality";
import { windows } from "../../port";
import type { FeatItem } from "../system";
import { FREE_GROUP, ownedFeat, slotAt, type FeatData, type Pc } from "./feats";
import { buildOf, holdingsOf, judgeHeld, judgePlacement } from "./review";

export function whisperToGms(actor: Pc, title: string, line: string): Promise<void> {
  const whisper = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  return postCard({ title, lines: [line], actor, whisper });
}

/** `target` is a slot's id, or the `{ groupId, slotId }` that a sheet gives. */
export async function refusesDrop(actor: Pc, feat: FeatItem, target: unknown): Promise<boolean> {
  const slotId = String(isRecord(target) ? target.slotId : target);
  const slot = slotAt(slotId);
  if (!slot || (!slot.free && !feat.system.traits.value.includes("dedication"))) return false;
  const { refusal } = await judgePlacement(actor, feat, slotId);
  if (refusal) {
    notify("warn", refusal.reason);
    windows.open("featRefusal", actor, { feat, slotId }).catch(notifyError);
    return true;
  }
  // The system's group takes class feats only, and would send an allowed skill feat elsewhere.
  const supported = actor.feats.get(FREE_GROUP)?.supported;
  if (slot.free && supported && !supported.includes(feat.category)) supported.push(feat.category);
  return false;
}

/** A new item, or a change to one. */
export type Written = FeatData & { _id?: string; type?: string; "system.location"?: unknown };

/** Leaves out of a batch of new or changed items those that would put a feat where it may not go. */
export async function allowedWrites(actor: Pc, batch: readonly Written[]): Promise<Written[]> {
  const holdings = holdingsOf(actor);
  const arriving = new Map<Written, OwnedFeat>();
  for (const [index, written] of batch.entries()) {
    const location = written["system.location"] ?? written.system?.location;
    // A new item says what type it is. An update seldom does.
    const current = actor.itemTypes.feat.find(({ id }) => id === written._id);
    const data = written.type === "feat" && written.name ? written : current;
    if (!data || (current && current.system.location === location)) continue;
    const feat = ownedFeat(data, location);
    const bound = slotAt(location);
    const occupant = bound && actor.itemTypes.feat.find(({ system }) => system.location === location);
    // In a swap, the slot's feat is moved by the same batch.
    if (occupant && !batch.some(({ _id }) => _id === occupant.id)) holdings.delete(occupant.id);
    holdings.set(current?.id ?? `new${index}`, feat);
    if (bound && (bound.free || isDedication(feat))) arriving.set(written, feat);
  }
  if (arriving.size === 0) return [...batch];

  let build = await buildOf(actor, holdings);
  const refused = new Set<object>();
  // Earlier slots first, and free before ordinary, so that a refused dedication takes its feats with it.
  const rank = (feat: OwnedFeat) => feat.slot.level * 2 - Number(feat.slot.free);
  for (const [written, feat] of [...arriving].sort(([, a], [, b]) => rank(a) - rank(b))) {
    const { refusal, unsure } = judgeHeld(feat, build);
    if (refusal) {
      refused.add(written);
      build = { ...build, owned: build.owned.filter((other) => other !== feat) };
      notify("warn", refusal.reason);
    } else if (unsure) {
      const line = t("freeArchetype.unsure", { name: actor.name, feat: feat.name });
      whisperToGms(actor, t("freeArchetype.name"), line).catch(notifyError);
    }
  }
  return batch.filter((written) => !refused.has(written));
}
