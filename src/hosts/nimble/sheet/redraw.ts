import type { HostActor } from "../../../foundry/documents";
import { notifyError } from "../../../foundry/notify";
import { shownNumber, type SystemWindow } from "../page";
import { isHero } from "../system";
import { skillRows } from "./rows";

interface Sheet extends SystemWindow {
  close(options: object): Promise<unknown>;
  render(force: true): Promise<unknown>;
}

/** Nimble's sheet follows stored changes only. When a setting or a mentor moves a number, it has to be reopened. */
export function redrawSheet(actor: HostActor): void {
  if (!isHero(actor)) return;
  for (const sheet of Object.values(actor.apps) as Sheet[]) {
    if (!sheet.rendered || !(sheet.element instanceof HTMLElement)) continue;
    const isStale = skillRows(sheet.element).some(
      ({ key, button }) => shownNumber(button.querySelector(".nimble-skill__value")) !== actor.system.skills[key]?.mod,
    );
    if (isStale) sheet.close({ animate: false }).then(() => sheet.render(true), notifyError);
  }
}
