import type { HostActor } from "../../../foundry/documents";
import { t } from "../../../foundry/i18n";
import { notifyError } from "../../../foundry/notify";
import type { Reduction } from "../../../rules/pf2e/no-level/convert";
import { windows } from "../../port";
import { TYPED } from "./host";
import { convertedNotes } from "./notes";
import { isFlattened, reductionOf } from "./reduction";
import type { AnyActor } from "./system";

/** The stored numbers whose prepared values we lower. A form input named for one would save the lowered value. */
const REDUCED_PATH =
  /^system\.(?:attributes\.(?:ac|stealth|collisionDC)\.value|saves\.\w+\.value|perception\.mod|skills\.[\w-]+\.base|spellcasting\.rituals\.dc)$/;

type SheetActor = AnyActor & Pick<HostActor, "update">;

/** Takes the input out of the form. It shows the stored number while it is edited, and saves only what is typed. */
function guard(actor: SheetActor, input: HTMLInputElement): void {
  const { name: path, value: prepared } = input;
  input.removeAttribute("name");
  input.dataset.vpPath = path;
  input.addEventListener("focus", () => {
    input.value = String(foundry.utils.getProperty(actor._source, path) ?? "");
    input.select();
  });
  input.addEventListener("blur", () => (input.value = prepared));
  input.addEventListener("change", (event) => {
    event.stopPropagation();
    const typed = Number(input.value);
    if (Number.isInteger(typed)) actor.update({ [path]: typed }, { [TYPED]: true }).catch(notifyError);
  });
}

function showNotes(actor: AnyActor, reduction: Reduction, page: HTMLElement): void {
  for (const { path, label, converted } of convertedNotes(actor, reduction)) {
    const field = page.querySelector(`[name="${path}"], [data-property="${path}"]`);
    const line = Object.assign(document.createElement("p"), { className: "vp-no-level-note" });
    line.textContent = t(field ? "noLevel.sheet.note" : "noLevel.sheet.namedNote", { label, converted });
    if (field) field.parentElement?.after(line);
    else (page.querySelector(".sheet-body") ?? page.querySelector("form") ?? page).append(line);
  }
}

/** Says in the window's header what has come off, and leads a GM to the opt-out. */
function showStatus(actor: AnyActor, reduction: Reduction | undefined, page: HTMLElement): void {
  const header = page.closest(".window-app, .application")?.querySelector(".window-header");
  header?.querySelector(".vp-no-level-status")?.remove();
  if (!header || !game.user.isGM || actor.pack) return;
  const state = reduction ? "reduced" : isFlattened(actor) ? "flattened" : "exempt";
  const button = Object.assign(document.createElement("button"), { type: "button", className: "vp-no-level-status" });
  button.textContent = t(`noLevel.sheet.${state}`, { level: reduction?.level ?? 0 });
  button.title = t("noLevel.sheet.hint");
  button.addEventListener("click", () => {
    windows.open("noLevelActors", undefined, { search: actor.name }).catch(notifyError);
  });
  header.querySelector(".window-title")?.after(button);
}

export function decorateSheet(actor: AnyActor, drawn: JQuery | HTMLElement): void {
  const page = "jquery" in drawn ? drawn[0] : drawn;
  if (!page) return;
  // A sheet may redraw only some of its parts.
  for (const note of page.querySelectorAll(".vp-no-level-note")) note.remove();
  const reduction = reductionOf(actor);
  if (reduction) {
    for (const input of page.querySelectorAll<HTMLInputElement>("input[name]")) {
      // The system names such an input only while it is being edited, and shows the stored number then.
      if (REDUCED_PATH.test(input.name) && !input.dataset.property) guard(actor as SheetActor, input);
    }
    // A player who may only loot a creature sees a sheet without its statistics.
    if (actor.testUserPermission(game.user, "OBSERVER")) showNotes(actor, reduction, page);
  }
  showStatus(actor, reduction, page);
}
