import type { HostActor } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { ledgerOfActor } from "../../foundry/ledger";
import { requireGm } from "../../foundry/world";
import {
  checkRetraining,
  DAY_SECONDS,
  daysLeft,
  finishRetraining as finish,
  retrainingEvent,
  waitsForClock,
} from "../../hosts/pf2e/abp/retraining";
import { RETRAINING, RETRAINING_DAYS, retrainingUnderWay, type Retraining } from "../../rules/pf2e/abp/retraining";
import { refuse } from "../../rules/text";
import { parseRetrainRequest, type RetrainRequest } from "../retrain-request";
import { changeLedger, record } from "../save";
import { requireAbpCharacter } from "./character";

function requireUnderWay(actor: HostActor): Retraining {
  return retrainingUnderWay(ledgerOfActor(actor)) ?? refuse("abp.retrain.idle", { name: actor.name });
}

/** Moves a potency bonus to another skill after a week of world time, or at once if a GM or the settings say so. */
export async function retrainPotency(actor: HostActor, request: RetrainRequest): Promise<void> {
  requireAbpCharacter(actor);
  const { from, to, waive } = parseRetrainRequest(request);
  const retraining = { from, to, waived: waive, due: game.time.worldTime + RETRAINING_DAYS * DAY_SECONDS };
  const requireIdle = () =>
    retrainingUnderWay(ledgerOfActor(actor)) && refuse("abp.retrain.busy", { name: actor.name });
  if (waive) requireGm();
  if (waive || !waitsForClock()) return changeLedger(actor, () => requireIdle() ?? finish(actor, retraining));
  await record(actor, () => {
    requireIdle();
    checkRetraining(actor, retraining);
    const entries = [retrainingEvent(actor, RETRAINING.begun, retraining)];
    return { entries, title: t("abp.retrain.card", { name: actor.name }) };
  });
}

/** Finishes the retraining that is under way. Before its week is over, that takes a GM. */
export function finishRetraining(actor: HostActor): Promise<void> {
  requireAbpCharacter(actor);
  return changeLedger(actor, () => {
    const retraining = requireUnderWay(actor);
    const days = daysLeft(retraining);
    if (days > 0 && !game.user.isGM) refuse("abp.retrain.notDue", { days });
    return finish(actor, { ...retraining, waived: days > 0 });
  });
}

export async function cancelRetraining(actor: HostActor): Promise<void> {
  requireAbpCharacter(actor);
  await record(actor, () => ({ entries: [retrainingEvent(actor, RETRAINING.cancelled, requireUnderWay(actor))] }));
}
