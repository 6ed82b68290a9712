import { worldActors } from "../../../foundry/documents";
import { postCard } from "../../../foundry/chat";
import { config } from "../../../foundry/config";
import { say, t } from "../../../foundry/i18n";
import { ledgerOfActor } from "../../../foundry/ledger";
import { append, type NewEntry } from "../../../foundry/ledger-write";
import { notify } from "../../../foundry/notify";
import { inTurn } from "../../../foundry/queue";
import {
  exchangeSkills,
  requireRetrainable,
  RETRAINING,
  RETRAINING_DAYS,
  retrainingUnderWay,
  type Retraining,
} from "../../../rules/pf2e/abp/retraining";
import { Refusal, refuse, text, type Text } from "../../../rules/text";
import { replayOf } from "../../progression";
import { skillLabel } from "./labels";
import { abpProgression, canBenefit, type Pc } from "./progression";

/** The system's own clock has days of this length. */
export const DAY_SECONDS = 24 * 60 * 60;

export const waitsForClock = (): boolean => config().abp.retraining === "byClock";

export const daysLeft = ({ due }: Retraining): number =>
  waitsForClock() ? Math.max(Math.ceil((due - game.time.worldTime) / DAY_SECONDS), 0) : 0;

/** The retraining that is under way, in words. */
export function retrainingNote(actor: Pc): Text | undefined {
  const retraining = retrainingUnderWay(ledgerOfActor(actor));
  if (!retraining) return undefined;
  const days = daysLeft(retraining);
  const names = { from: skillLabel(actor, retraining.from), to: skillLabel(actor, retraining.to) };
  return text(`abp.retrain.underWay.${days > 1 ? "days" : days}`, { ...names, days });
}

/** An entry for the log, which ends any retraining that is under way. */
export function retrainingEvent(actor: Pc, name: string, { from, to, due, waived }: Retraining): NewEntry {
  const begun = retrainingUnderWay(ledgerOfActor(actor))?.entry;
  const { level } = actor;
  const value = { from, to, due, waived };
  return { kind: "event", variant: "abp", choice: name, value, level, spent: level, replaces: begun && [begun.id] };
}

export function checkRetraining(actor: Pc, { from, to }: Pick<Retraining, "from" | "to">): void {
  const facts = abpProgression.facts(actor);
  const replay = replayOf(abpProgression, actor, facts);
  if (!facts || !replay) refuse("abp.notFor", { name: actor.name });
  requireRetrainable(replay.state, facts, from, to);
}

/** Moves the bonus, in one write, and tells the table. Call it in the actor's turn. */
export async function finishRetraining(actor: Pc, retraining: Retraining): Promise<void> {
  checkRetraining(actor, retraining);
  const { from, to, waived } = retraining;
  const event = retrainingEvent(actor, RETRAINING.done, retraining);
  await append(actor, [event, ...exchangeSkills(ledgerOfActor(actor), from, to)]);
  const names = { from: skillLabel(actor, from), to: skillLabel(actor, to), days: RETRAINING_DAYS };
  const line = t(`abp.retrain.log.${waived ? "waived" : RETRAINING.done}`, names);
  await postCard({ title: t("abp.retrain.card", { name: actor.name }), lines: [line], actor });
}

/** For the one GM whose client answers to the clock. */
export async function finishDueRetraining(): Promise<void> {
  for (const actor of worldActors().filter(canBenefit)) {
    if (!retrainingUnderWay(ledgerOfActor(actor))) continue;
    await inTurn(actor.uuid, async () => {
      const retraining = retrainingUnderWay(ledgerOfActor(actor));
      if (!retraining || daysLeft(retraining) > 0 || ledgerOfActor(actor).newer) return;
      try {
        await finishRetraining(actor, retraining);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        await append(actor, [retrainingEvent(actor, RETRAINING.cancelled, retraining)]);
        notify("warn", text("abp.retrain.lapsed", { name: actor.name, reason: say(error.reason) }));
      }
    });
  }
}
