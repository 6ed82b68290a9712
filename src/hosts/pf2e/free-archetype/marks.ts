import { say } from "../../../foundry/i18n";
import type { Pc } from "./feats";
import { reviewFeats } from "./review";

/** Says, under each feat that breaks a rule, which rule that is. */
export async function markFeats(actor: Pc, sheet: HTMLElement): Promise<void> {
  const reviewed = await reviewFeats(actor);
  for (const old of sheet.querySelectorAll(".vp-feat-fault")) old.remove();
  for (const { item, refusal } of reviewed) {
    const row = sheet.querySelector(`.tab[data-tab="feats"] [data-item-id="${item.id}"]`);
    if (!refusal || !row) continue;
    const note = sheet.ownerDocument.createElement("p");
    note.className = "vp-feat-fault";
    note.textContent = say(refusal.reason);
    row.append(note);
  }
}
