import * as v from "valibot";
import { config } from "../../foundry/config";
import type { HostActor } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import type { NewEntry } from "../../foundry/ledger-write";
import { notify } from "../../foundry/notify";
import { requireGm } from "../../foundry/world";
import { readFeat, type Pc } from "../../hosts/pf2e/free-archetype/feats";
import { whisperToGms } from "../../hosts/pf2e/free-archetype/guard";
import { freeArchetypeProgression } from "../../hosts/pf2e/free-archetype/progression";
import type { FeatItem } from "../../hosts/pf2e/system";
import { replayOf } from "../../hosts/progression";
import { archetypeKey, featKey } from "../../rules/pf2e/free-archetype/catalogue";
import { nameKey } from "../../rules/pf2e/free-archetype/names";
import { EXCEPTION, type FreeArchetypeState, type Plea } from "../../rules/pf2e/free-archetype/rules";
import { parseOrRefuse } from "../../rules/settings/faults";
import { refuse, text } from "../../rules/text";
import { configure } from "../configure";
import { record } from "../save";
import { placeFeat, requireCharacter, requireFeat } from "./feats";

const slotSchema = v.optional(v.string());

export function pleasOf(actor: Pc): Pick<FreeArchetypeState, "exceptions" | "requests"> {
  return replayOf(freeArchetypeProgression, actor)?.state ?? { exceptions: [], requests: [] };
}

function pleaFor(actor: Pc, feat: FeatItem, slotId: unknown): Plea {
  const slot = parseOrRefuse(slotSchema, slotId, "slot");
  const groups = ["archetype", "class"].map((group) => actor.feats.get(group)?.slots ?? {});
  if (slot && !groups.some((slots) => Object.hasOwn(slots, slot)))
    refuse("freeArchetype.noSlotId", { name: actor.name, slot });
  return { key: featKey(readFeat(feat)), name: feat.name, uuid: feat.uuid ?? undefined, slot };
}

/** An event that takes the place of any request for the same feat. */
function event(actor: Pc, choice: string, { key, name, uuid, slot }: Plea): NewEntry {
  const { level } = actor;
  const replaces = pleasOf(actor).requests.flatMap((request) => (request.key === key ? request.entry : []));
  return {
    kind: "event",
    variant: "freeArchetype",
    choice,
    value: { key, name, uuid, slot },
    level,
    spent: level,
    replaces,
  };
}

/** GM only. Lets one character have one feat whatever the rules say, and puts it in the slot if that is empty. */
export async function allowArchetypeFeat(actor: HostActor, given: FeatItem | string, slot?: string): Promise<void> {
  requireGm();
  requireCharacter(actor);
  const feat = await requireFeat(given);
  const plea = pleaFor(actor, feat, slot);
  await record(actor, () => {
    const { exceptions, requests } = pleasOf(actor);
    const isAbout = ({ key }: Plea) => key === plea.key;
    const isSettled = exceptions.some(isAbout) && !requests.some(isAbout);
    return { entries: isSettled ? [] : [event(actor, EXCEPTION.granted, plea)], title: t("freeArchetype.name") };
  });
  if (slot) await placeIfEmpty(actor, feat, slot);
}

export async function placeIfEmpty(actor: Pc, feat: FeatItem, slot: string): Promise<void> {
  const occupant = actor.itemTypes.feat.find(({ system }) => system.location === slot);
  if (!occupant) await placeFeat(actor, feat, slot);
  else if (occupant.name !== feat.name)
    notify("info", text("freeArchetype.allowedOnly", { feat: feat.name, occupant: occupant.name }));
}

/** Asks the GM for an exception. The request is kept on the character, so it waits for a GM who is away. */
export async function requestArchetypeFeat(actor: HostActor, given: FeatItem | string, slot?: string): Promise<void> {
  requireCharacter(actor);
  const plea = pleaFor(actor, await requireFeat(given), slot);
  await record(actor, () => ({ entries: [event(actor, EXCEPTION.asked, plea)] }));
  await whisperToGms(actor, t("freeArchetype.name"), t("freeArchetype.asked", { name: actor.name, feat: plea.name }));
}

/** GM only. Turns down a request, by its feat's name or slug. */
export async function declineArchetypeFeat(actor: HostActor, feat: string): Promise<void> {
  requireGm();
  requireCharacter(actor);
  const wanted = nameKey(parseOrRefuse(v.string(), feat, "feat"));
  await record(actor, () => {
    const request = pleasOf(actor).requests.find(({ key, name }) => [key, nameKey(name)].includes(wanted));
    if (!request) refuse("freeArchetype.noRequest", { name: actor.name, feat });
    return { entries: [event(actor, EXCEPTION.declined, request)], title: t("freeArchetype.name") };
  });
}

const named = v.pipe(v.string(), v.trim(), v.nonEmpty());
const borrowingSchema = v.strictObject({ archetype: named, feat: named, level: v.number() });

/** GM only. Adds a class feat to those that an archetype borrows, for every character. */
export async function borrowFeat(borrowing: v.InferInput<typeof borrowingSchema>): Promise<void> {
  const row = parseOrRefuse(borrowingSchema, borrowing, "borrowing");
  const others = config().freeArchetype.borrowedFeats.filter(
    ({ archetype, feat }) =>
      archetypeKey(archetype) !== archetypeKey(row.archetype) || nameKey(feat) !== nameKey(row.feat),
  );
  await configure({ freeArchetype: { borrowedFeats: [...others, row] } });
}
