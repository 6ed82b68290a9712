import { say } from "../../../foundry/i18n";
import { text, type Text } from "../../../rules/text";
import { FREE_GROUP, slotAt, strandedFeats, type Pc } from "./feats";
import { reviewFeats } from "./review";

/** Says under each feat which rule it breaks, and names the dormant feats, which the system hides. */
export async function markFeats(actor: Pc, sheet: HTMLElement): Promise<void> {
  const reviewed = await reviewFeats(actor);
  for (const old of sheet.querySelectorAll(".vp-feat-note")) old.remove();
  const tab = sheet.querySelector('.tab[data-tab="feats"]');
  if (!tab) return;

  for (const { item, refusal, unmet } of reviewed) {
    const row = tab.querySelector(`[data-item-id="${item.id}"]`);
    if (refusal) addNote(row, refusal.reason);
    else if (unmet.length > 0) addNote(row, text("freeArchetype.browser.unmet", { list: unmet }));
  }
  const section = tab.querySelector(`[data-group-id="${FREE_GROUP}"]`) ?? tab;
  for (const { name, system, suppressed } of strandedFeats(actor)) {
    const level = slotAt(system.location)?.level ?? 0;
    if (suppressed) addNote(section, text("freeArchetype.dormant", { feat: name, level }));
  }
}

function addNote(parent: Element | null, words: Text): void {
  if (!parent) return;
  const note = parent.ownerDocument.createElement("p");
  note.className = "vp-feat-note";
  note.textContent = say(words);
  parent.append(note);
}
