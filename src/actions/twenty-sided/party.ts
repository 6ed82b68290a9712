import * as v from "valibot";
import { postCard } from "../../foundry/chat";
import { config } from "../../foundry/config";
import { flagPath, isOptedOut, storedFlag, type HostActor } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { inSlices } from "../../foundry/slices";
import { requireActor, requireGm } from "../../foundry/world";
import { actorAt, characterOf, currentParty, partyMembers, replayedMembers } from "../../hosts/generic/character";
import { RESTED_FLAG } from "../../hosts/dnd5e/hooks";
import { pathsOf } from "../../hosts/generic/mapping";
import { parseOrRefuse } from "../../rules/settings/faults";
import { refuse } from "../../rules/text";
import { VARIANT } from "../../rules/twenty-sided/journey";
import * as rules from "../../rules/twenty-sided/party";
import { applyDueChanges } from "./changes";
import { once, requireCharacter } from "./guards";
import { changeParty } from "./party-record";

export { save } from "../save";
export { undo } from "./party-undo";
export { applyDueChanges };

function asMember(actor: HostActor): rules.Member {
  return { ...requireCharacter(actor).state, uuid: actor.uuid };
}

const members = async (): Promise<rules.Member[]> => (await replayedMembers()).filter(characterOf).map(asMember);

function awardLine({ uuid, award }: rules.PartyEvent["recipients"][number]): string {
  const actor = actorAt(uuid);
  const isOwed = award.kind === "milestone" && pathsOf().level;
  const key = isOwed ? "systemLevel" : award.unset ? "payoutUnset" : award.kind;
  return t(`twentySided.chat.to.${key}`, { name: actor?.name ?? uuid, level: award.level, grade: award.grade ?? "" });
}

async function announce(event: rules.PartyEvent | undefined): Promise<void> {
  if (!event) return;
  const { threshold, milestoneEffects } = config().twentySided;
  const { kind, amount, recipients } = event;
  const banked = t(`twentySided.chat.banked.${kind === "rest" ? "rest" : "payout"}`, {
    amount,
    total: currentParty().total,
    threshold,
  });
  const lines = [
    ...(kind === "rest" || kind === "payout" ? [banked] : []),
    ...recipients.map(awardLine),
    ...(kind === "milestone" ? milestoneEffects : []),
  ];
  await postCard({ title: t(`twentySided.award.${kind}`), lines });
}

export async function add(actor: HostActor): Promise<void> {
  requireActor(actor);
  if (!actor.id || actorAt(actor.uuid) !== actor || isOptedOut(actor, VARIANT)) {
    refuse("twentySided.refusal.cannotJoin", { name: actor.name });
  }
  await changeParty(`add ${actor.uuid}`, (party) =>
    party.members.includes(actor.uuid) ? party : { ...party, members: [...party.members, actor.uuid] },
  );
}

/** Awards already given stay with the character. */
export async function remove(actor: HostActor): Promise<void> {
  requireActor(actor);
  await changeParty(`remove ${actor.uuid}`, (party) => ({
    ...party,
    members: party.members.filter((uuid) => uuid !== actor.uuid),
  }));
}

export function milestone(): Promise<void> {
  return once("milestone", async () => {
    await announce(await changeParty("milestone", async (party) => rules.awardMilestone(party, await members())));
    await inSlices(partyMembers(), applyDueChanges);
  });
}

export async function addExperience(amount = 1): Promise<void> {
  if (!config().twentySided.partyExperience) refuse("twentySided.refusal.noExperience");
  parseOrRefuse(v.number(), amount, "amount");
  await changeParty(`experience ${amount}`, (party) => rules.addExperience(party, amount));
}

async function bank(isDue: (party: rules.Party) => boolean): Promise<void> {
  const settings = config().twentySided;
  await announce(
    await changeParty("rest", async (party) =>
      settings.partyExperience && isDue(party) ? rules.takeLongRest(party, await members(), settings) : party,
    ),
  );
}

export function longRest(): Promise<void> {
  return once("longRest", async () => {
    await bank(() => true);
    await inSlices(partyMembers(), (actor) => applyDueChanges(actor, { rested: true }));
  });
}

/** Banks for a player who has rested since the party's record last changed. */
export async function bankPlayersRest(): Promise<void> {
  await bank(({ write }) => partyMembers().some((actor) => storedFlag(actor, RESTED_FLAG) === write.id));
}

/** The first member to finish a Long Rest banks the party's Experience, which leaves nothing for the others to bank. */
export async function memberRested(actor: HostActor): Promise<void> {
  const { members: uuids, pending, write } = currentParty();
  if (uuids.includes(actor.uuid) && pending > 0) {
    // A player cannot write the party's record, so the rest waits on their actor for a GM's client.
    await (game.user.isGM ? bank((party) => party.pending > 0) : actor.update({ [flagPath(RESTED_FLAG)]: write.id }));
  }
  await applyDueChanges(actor, { rested: true });
}

/** Gives one character a Gem, a Feat or a Multiclass Option. A Gem's Grade is rolled unless it is given. */
export async function award(
  actor: HostActor,
  kind: "gem" | "feat" | "option",
  options?: { grade?: number },
): Promise<void> {
  requireGm();
  requireActor(actor);
  const { grade } = parseOrRefuse(v.strictObject({ grade: v.optional(v.number()) }), options ?? {}, "options");
  if (!["gem", "feat", "option"].includes(kind)) refuse("twentySided.refusal.awardKind", { kind: String(kind) });
  if (kind === "option" && !requireCharacter(actor).state.mainClass)
    refuse("twentySided.refusal.noMainClass", { name: actor.name });
  await announce(
    await changeParty(`${kind} ${actor.uuid}`, (party) =>
      rules.awardByHand(party, kind, asMember(actor), kind === "gem" ? grade : undefined),
    ),
  );
}
