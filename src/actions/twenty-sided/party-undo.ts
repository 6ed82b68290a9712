import * as v from "valibot";
import { postCard } from "../../foundry/chat";
import { config } from "../../foundry/config";
import type { HostActor } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { ledgerOfActor } from "../../foundry/ledger";
import { requireWritableLedger } from "../../foundry/ledger-write";
import { inSlices } from "../../foundry/slices";
import { systemAdapter } from "../../hosts/generic/adapter";
import { actorAt, characterOf, progression } from "../../hosts/generic/character";
import { guide } from "../../hosts/generic/guide";
import { pathsOf, valueAt } from "../../hosts/generic/mapping";
import { requireReturnable } from "../../hosts/settle";
import { isRecord } from "../../rules/json";
import { parseOrRefuse } from "../../rules/settings/faults";
import { REVOKED, type Award } from "../../rules/twenty-sided/awards";
import type { SystemClass } from "../../rules/twenty-sided/build";
import { VARIANT } from "../../rules/twenty-sided/journey";
import { undoLatest, type PartyEvent } from "../../rules/twenty-sided/party";
import { answersFrom } from "../../rules/twenty-sided/revocation";
import { record } from "../save";
import { once } from "./guards";
import { changeParty, UNDO } from "./party-record";

function recipientsOf({ recipients }: PartyEvent): { actor: HostActor; given: Award }[] {
  return recipients.flatMap(({ uuid, award }) => {
    const actor = actorAt(uuid);
    return actor ? { actor, given: award } : [];
  });
}

/** Checks that all a recipient has drawn from an award can be taken back, and returns the step that takes it. */
function revocation(actor: HostActor, given: Award): () => Promise<unknown> {
  const { facts, state } = characterOf(actor) ?? {};
  const level = facts && !facts.systemLevels ? facts.level : given.level;
  const ledger = ledgerOfActor(actor);
  const replaces = answersFrom(config().twentySided, state?.features ?? [], ledger, { ...given, level }).map(
    ({ id }) => id,
  );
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

/** False where the Level is not one plain number, or the class that gained it is not known. */
async function lowerSystemLevel(
  actor: HostActor,
  level: number,
  [sole, other]: readonly SystemClass[],
): Promise<boolean> {
  const adapter = systemAdapter();
  const path = pathsOf().level;
  if (!adapter) return valueAt(actor._source, path) === level && !!(await actor.update({ [path]: level - 1 }));
  if (!sole || other || level < 2 || adapter.isAdvancing(actor)) return false;
  await adapter.changeLevel(actor, sole.id, -1);
  return true;
}

/** Takes back a Level that the game system has added for the Milestone, and gives a line for the chat card. */
async function takeBackLevel(actor: HostActor, { kind, level }: Award): Promise<string[]> {
  const facts = progression.facts(actor);
  if (kind !== "milestone" || !facts?.systemLevels || facts.level < level) return [];
  const isLowered = facts.level === level && (await lowerSystemLevel(actor, level, facts.systemClasses ?? []));
  return [t(`twentySided.chat.${isLowered ? "lowered" : "lowerLevel"}`, { name: actor.name, level: level - 1 })];
}

/** Takes back the latest award, point or rest with all it gave. With "milestone", the latest Milestone. */
export function undo(kind?: "milestone"): Promise<void> {
  parseOrRefuse(v.optional(v.picklist(["milestone"])), kind, "kind");
  return once(`undo ${kind}`, async () => {
    let undone: PartyEvent | undefined;
    await changeParty(UNDO, async (before) => {
      const result = undoLatest(before, kind);
      ({ undone } = result);
      const steps: (() => Promise<unknown>)[] = [];
      await inSlices(recipientsOf(undone), ({ actor, given }) => steps.push(revocation(actor, given)));
      // Claims go before the award does, so that a disconnect leaves an award that can be claimed again.
      await inSlices(steps, (step) => step());
      return result.party;
    });
    if (!undone || undone.kind === "experience") return;
    const lines: string[] = [];
    for (const { actor, given } of recipientsOf(undone)) lines.push(...(await takeBackLevel(actor, given)));
    await postCard({ title: t("twentySided.chat.undone", { what: t(`twentySided.award.${undone.kind}`) }), lines });
  });
}
