import type { HostActor } from "../foundry/documents";
import { counted } from "../foundry/i18n";
import { ledgerOfActor } from "../foundry/ledger";
import { notifyError } from "../foundry/notify";
import { windows } from "./port";
import { settlePossessions, ungivenPossessions } from "./settle";
import { owedChoices, standingsOf, type Guided } from "./standing";

/** One try for each actor, so that a grant that cannot be made does not complain at every drawing. */
const retried = new WeakSet<HostActor>();

/** Only the author of the last save does this: another owner's client could not tell that it is still under way. */
function finishInterruptedGrant(actor: HostActor, standings: readonly Guided[]): void {
  if (retried.has(actor) || ledgerOfActor(actor).entries.at(-1)?.by !== game.user.id) return;
  if (!standings.some((standing) => ungivenPossessions(standing.guide, standing).length > 0)) return;
  retried.add(actor);
  settlePossessions(actor).catch(notifyError);
}

/** Keeps one badge at the end of `parent` while the actor owes a choice. Safe to call again and again. */
export async function showBadge(actor: HostActor, parent: HTMLElement): Promise<void> {
  const standings = actor.isOwner ? await standingsOf(actor) : [];
  finishInterruptedGrant(actor, standings);
  const owed = owedChoices(standings).length;
  const existing = parent.querySelector(":scope > .vp-badge");
  if (owed === 0) return existing?.remove();
  const label = counted("badge", owed);
  if (existing?.textContent === label) return;
  existing?.remove();
  const badge = parent.ownerDocument.createElement("button");
  badge.type = "button";
  badge.className = "vp-badge";
  badge.textContent = label;
  badge.addEventListener("click", (event) => {
    event.stopPropagation();
    windows.open("levelUp", actor).catch(notifyError);
  });
  parent.append(badge);
}
