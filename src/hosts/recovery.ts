import type { HostActor } from "../foundry/documents";
import { ledgerOfActor } from "../foundry/ledger";
import { notifyError } from "../foundry/notify";
import type { Entry, Ledger } from "../rules/progression/ledger";
import { announceSave } from "./announce";
import { settlePossessions, ungivenPossessions } from "./settle";
import type { Guided } from "./standing";

/** After this long, a card that is not in the chat log is more likely deleted than lost. */
const CARD_GRACE_MS = 15 * 60 * 1000;

/** One try for each actor, so that a grant that cannot be made does not complain at every drawing. */
const retried = new WeakSet<HostActor>();

/** The last save, if it made new choices before this page was loaded and has no card. A card precedes any grant. */
function unannounced({ entries }: Ledger, last: Entry, isGrantDue: boolean): Entry[] {
  const { save, at = 0 } = last;
  const isLost = at < performance.timeOrigin && (isGrantDue || at > Date.now() - CARD_GRACE_MS);
  if (!isLost || game.messages.has(save)) return [];
  const saved = entries.filter((entry) => entry.save === save);
  const isChoice = saved.every(({ kind }) => kind === "answer" || kind === "roll");
  return isChoice && saved.some(({ replaces }) => !replaces) ? saved : [];
}

/**
 * Posts the card and makes the grants of a save that a disconnect cut short. Only its author does this: another
 * owner's client could not tell that it is still under way.
 */
export async function finishInterruptedSave(actor: HostActor, standings: readonly Guided[]): Promise<void> {
  const ledger = ledgerOfActor(actor);
  const last = ledger.entries.at(-1);
  if (retried.has(actor) || standings.length === 0 || last?.by !== game.user.id) return;
  const isGrantDue = standings.some((standing) => ungivenPossessions(standing.guide, standing).length > 0);
  const entries = unannounced(ledger, last, isGrantDue);
  if (!isGrantDue && entries.length === 0) return;
  retried.add(actor);
  await announceSave(actor, entries);
  await settlePossessions(actor).catch(notifyError);
}
