import { config } from "../../foundry/config";
import type { HostActor } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { requireWritableLedger, type NewEntry } from "../../foundry/ledger-write";
import { requireActor, requireGm } from "../../foundry/world";
import { unspentXp } from "../../hosts/pf2e/level-zero/graduate";
import { LEVEL_PATH, XP_PATH } from "../../hosts/pf2e/level-zero/guide";
import { isCharacter, levelZeroParty, nextStep } from "../../hosts/pf2e/level-zero/party";
import type { LevelZeroActor } from "../../hosts/pf2e/level-zero/training";
import { inForce } from "../../hosts/running";
import { ACCEPT, LEVEL_ONE, PROMOTION } from "../../rules/pf2e/level-zero/build";
import type { Advance } from "../../rules/pf2e/level-zero/stages";
import { refuse } from "../../rules/text";
import { record } from "../save";

export function requireLevelZero(): void {
  if (!inForce("levelZero")) refuse("levelZero.off");
}

export function requireCharacter(actor: HostActor): asserts actor is LevelZeroActor {
  requireActor(actor);
  requireLevelZero();
  if (!isCharacter(actor)) refuse("levelZero.notCharacter", { name: actor.name });
}

/** It keeps the XP that was spent, for an undo to refund. */
function stepEntry(next: Advance["next"], xp: number): NewEntry {
  const shared = { variant: "levelZero", value: ACCEPT, level: 0, spent: 0, inputs: { xp } };
  return next === "levelOne"
    ? { ...shared, kind: "event", choice: LEVEL_ONE }
    : { ...shared, kind: "answer", choice: PROMOTION };
}

/** Moves a character to the stage named, in one write. A player needs the XP for it. */
export async function advanceTo(actor: LevelZeroActor, next: string | undefined): Promise<void> {
  await record(actor, () => {
    const step = nextStep(actor);
    if (!step) refuse("levelZero.notLevelZero", { name: actor.name });
    // A second click, or a second GM, finds the character one stage on.
    if (step.next !== next) refuse(`levelZero.notNext.${step.next}`, { name: actor.name });
    if (!step.earned && !game.user.isGM) refuse("levelZero.notEarned", { xp: config().levelZero.xpPerStage });
    return {
      entries: [stepEntry(step.next, actor.system.details.xp.value - step.xp)],
      changes: { [XP_PATH]: step.xp, ...(next === "levelOne" && { [LEVEL_PATH]: 1 }) },
      title: t("chat.saved", { name: actor.name }),
    };
  });
}

/** For a character whose level was raised on the sheet: spends the XP as `advanceTo` would have. */
export async function payForLevelOne(actor: LevelZeroActor): Promise<void> {
  await record(actor, () => {
    const xp = unspentXp(actor);
    return {
      entries: xp > 0 ? [stepEntry("levelOne", xp)] : [],
      changes: { [XP_PATH]: actor.system.details.xp.value - xp },
    };
  });
}

/** GM only. One stage on, whatever the character's XP. */
export async function promote(actor: HostActor): Promise<void> {
  requireGm();
  requireCharacter(actor);
  await advanceTo(actor, nextStep(actor)?.next);
}

/** The party's members who are furthest behind, and their next stage. */
export function nextPromotion(): { next: Advance["next"]; actors: LevelZeroActor[] } {
  const party = levelZeroParty();
  const commoners = party.filter((actor) => nextStep(actor)?.next === "apprentice");
  return commoners.length > 0 ? { next: "apprentice", actors: commoners } : { next: "levelOne", actors: party };
}

/** GM only. Nobody is promoted if one of them cannot be written to. */
export async function promoteAll(actors: readonly LevelZeroActor[], next: string | undefined): Promise<void> {
  requireGm();
  requireLevelZero();
  if (actors.length === 0) refuse("levelZero.party.empty");
  actors.forEach(requireWritableLedger);
  for (const actor of actors) await advanceTo(actor, next);
}

/** GM only. Commoners become apprentices if the track has that stage; otherwise everyone reaches level 1. */
export function promoteParty(): Promise<void> {
  const { actors, next } = nextPromotion();
  return promoteAll(actors, next);
}
