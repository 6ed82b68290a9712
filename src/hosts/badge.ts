import type { HostActor } from "../foundry/documents";
import { counted } from "../foundry/i18n";
import { notifyError } from "../foundry/notify";
import { windows } from "./port";
import { finishInterruptedSave } from "./recovery";
import { owedChoices, standingsOf } from "./standing";

/** Keeps one badge at the end of `parent` while the actor owes a choice. Safe to call again and again. */
export async function showBadge(actor: HostActor, parent: HTMLElement): Promise<void> {
  const standings = actor.isOwner ? await standingsOf(actor) : [];
  void finishInterruptedSave(actor, standings);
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
