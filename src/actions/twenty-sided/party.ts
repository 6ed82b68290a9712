import { postCard } from "../../foundry/chat";
import { config } from "../../foundry/config";
import { isOptedOut, type HostActor } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { ledgerOfActor } from "../../foundry/ledger";
import { requireWritableLedger } from "../../foundry/ledger-write";
import { changeSetting } from "../../foundry/setting-write";
import { inSlices } from "../../foundry/slices";
import { requireActor, requireGm } from "../../foundry/world";
import {
  actorAt,
  characterOf,
  currentParty,
  partyMembers,
  progression,
  replayedMembers,
} from "../../hosts/generic/character";
import { guide } from "../../hosts/generic/guide";
import { PARTY_SETTING } from "../../hosts/generic/host";
import { pathsOf } from "../../hosts/generic/mapping";
import { requireReturnable } from "../../hosts/settle";
import { isRecord } from "../../rules/json";
import { refuse } from "../../rules/text";
import { answersFrom, REVOKED, type Award } from "../../rules/twenty-sided/awards";
import { VARIANT } from "../../rules/twenty-sided/journey";
import * as rules from "../../rules/twenty-sided/party";
import { record } from "../save";
import { applyDueChanges } from "./changes";
import { requireCharacter, requireOn } from "./guards";

export { applyDueChanges };

/** GM only. Resolves to the event that the change logged, if it logged one. */
async function changeParty(
  change: (party: rules.Party) => rules.Party | Promise<rules.Party>,
): Promise<rules.PartyEvent | undefined> {
  let logged: rules.PartyEvent | undefined;
  await changeSetting(PARTY_SETTING, async (stored) => {
    requireOn();
    const { party, fault } = rules.readParty(stored);
    if (fault) refuse(`twentySided.party.${fault}`);
    const before = { ...party, id: party.id || foundry.utils.randomID(8) };
    const after = await change(before);
    logged = after.log.findLast((event) => !before.log.includes(event));
    return after === before ? undefined : after;
  });
  return logged;
}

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

const underWay = new Map<string, Promise<void>>();

/** A second call while the first is still being saved is a double click, and joins it. */
function once(key: string, task: () => Promise<void>): Promise<void> {
  const running = underWay.get(key) ?? task().finally(() => underWay.delete(key));
  underWay.set(key, running);
  return running;
}

export async function add(actor: HostActor): Promise<void> {
  requireActor(actor);
  if (!actor.id || actorAt(actor.uuid) !== actor || isOptedOut(actor, VARIANT)) {
    refuse("twentySided.refusal.cannotJoin", { name: actor.name });
  }
  await changeParty((party) =>
    party.members.includes(actor.uuid) ? party : { ...party, members: [...party.members, actor.uuid] },
  );
}

/** Awards already given stay with the character. */
export async function remove(actor: HostActor): Promise<void> {
  requireActor(actor);
  await changeParty((party) => ({ ...party, members: party.members.filter((uuid) => uuid !== actor.uuid) }));
}

export function milestone(): Promise<void> {
  return once("milestone", async () => {
    await announce(await changeParty(async (party) => rules.awardMilestone(party, await members())));
    await inSlices(partyMembers(), applyDueChanges);
  });
}

export async function addExperience(amount = 1): Promise<void> {
  if (!config().twentySided.partyExperience) refuse("twentySided.refusal.noExperience");
  await changeParty((party) => rules.addExperience(party, amount));
}

async function bank(isDue: (party: rules.Party) => boolean): Promise<void> {
  const settings = config().twentySided;
  await announce(
    await changeParty(async (party) =>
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

/** The first member to finish a Long Rest banks the party's Experience, which leaves nothing for the others to bank. */
export async function bankRestOf(actor: HostActor): Promise<void> {
  if (game.user.isGM && currentParty().members.includes(actor.uuid)) await bank(({ pending }) => pending > 0);
}

export async function memberRested(actor: HostActor): Promise<void> {
  await bankRestOf(actor);
  await applyDueChanges(actor, { rested: true });
}

/** Gives one character a Gem, a Feat or a Multiclass Option. A Gem's Grade is rolled unless it is given. */
export async function award(
  actor: HostActor,
  kind: "gem" | "feat" | "option",
  { grade }: { grade?: number } = {},
): Promise<void> {
  requireGm();
  if (!["gem", "feat", "option"].includes(kind)) refuse("twentySided.refusal.awardKind", { kind: String(kind) });
  if (kind === "option" && !requireCharacter(actor).state.mainClass)
    refuse("twentySided.refusal.noMainClass", { name: actor.name });
  await announce(
    await changeParty((party) => rules.awardByHand(party, kind, asMember(actor), kind === "gem" ? grade : undefined)),
  );
}

/** Checks that all a recipient has drawn from an award can be taken back, and returns the step that takes it. */
function revocation(actor: HostActor, given: Award): () => Promise<unknown> {
  const facts = progression.facts(actor);
  const level = facts && !facts.systemLevels ? facts.level : given.level;
  const ledger = ledgerOfActor(actor);
  const replaces = answersFrom(ledger, given, level).map(({ id }) => id);
  const isClaimed =
    replaces.length > 0 || ledger.entries.some(({ inputs }) => isRecord(inputs?.award) && inputs.award.id === given.id);
  if (!isClaimed) return async () => undefined;
  requireWritableLedger(actor);
  requireReturnable(guide, actor, replaces);
  const mark = {
    kind: "mark",
    variant: VARIANT,
    choice: REVOKED,
    value: given.id,
    level,
    spent: level,
    replaces,
  } as const;
  return () => record(actor, () => ({ entries: [mark] }));
}

/** Takes back the latest award, point or rest with all it gave. With "milestone", the latest Milestone. */
export function undo(kind?: "milestone"): Promise<void> {
  return once(`undo ${kind}`, async () => {
    let undone: rules.PartyEvent | undefined;
    await changeParty(async (before) => {
      const result = rules.undoLatest(before, kind);
      ({ undone } = result);
      const steps = undone.recipients.flatMap(({ uuid, award: given }) => {
        const actor = actorAt(uuid);
        return actor ? revocation(actor, given) : [];
      });
      // Claims go before the award does, so that a disconnect leaves an award that can be claimed again.
      await inSlices(steps, (step) => step());
      return result.party;
    });
    if (!undone || undone.kind === "experience") return;
    const levelled = undone.recipients.flatMap(({ uuid, award: given }) => {
      const actor = actorAt(uuid);
      const facts = actor && progression.facts(actor);
      const isAhead = given.kind === "milestone" && facts?.systemLevels && facts.level >= given.level;
      return isAhead ? t("twentySided.chat.lowerLevel", { name: actor?.name ?? uuid, level: given.level - 1 }) : [];
    });
    await postCard({
      title: t("twentySided.chat.undone", { what: t(`twentySided.award.${undone.kind}`) }),
      lines: levelled,
    });
  });
}
