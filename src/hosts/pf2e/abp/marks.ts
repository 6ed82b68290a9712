import { say, t } from "../../../foundry/i18n";
import { notifyError } from "../../../foundry/notify";
import { windows } from "../../port";
import { replayOf } from "../../progression";
import { skillLabel } from "./labels";
import { abpProgression, type Pc } from "./progression";
import { retrainingNote } from "./retraining";

/** Lists the potency picks above the sheet's skills. Each opens the retraining window. */
export function showPotency(actor: Pc, sheet: HTMLElement): void {
  sheet.querySelector(".vp-potency")?.remove();
  const potency = Object.entries(replayOf(abpProgression, actor)?.state.potency ?? {});
  const tab = sheet.querySelector('.tab[data-tab="proficiencies"]');
  if (!tab || potency.length === 0) return;

  const create = <Tag extends "p" | "b" | "i" | "em" | "button">(
    tag: Tag,
    members: Partial<HTMLElementTagNameMap[Tag]>,
  ) => Object.assign(sheet.ownerDocument.createElement(tag), members);
  const panel = create("p", { className: "vp-potency" });
  panel.append(create("b", { textContent: t("abp.sheet.title") }));
  for (const [from, bonus] of potency) {
    const button = create("button", {
      type: "button",
      textContent: t("abp.sheet.skill", { skill: skillLabel(actor, from), bonus }),
      title: t("abp.sheet.retrain"),
      onclick: () => windows.open("retrain", actor, { from }).catch(notifyError),
    });
    button.append(create("i", { className: "fa-solid fa-right-left", ariaHidden: "true" }));
    panel.append(button);
  }
  const note = retrainingNote(actor);
  if (note) panel.append(create("em", { textContent: say(note) }));
  tab.prepend(panel);
}
