import type { HostActor } from "../../foundry/documents";
import { MODULE_ID, renderTemplate } from "../../foundry/module";
import { notifyError } from "../../foundry/notify";
import type { EmbeddedChoices, EmbedOptions } from "../../hosts/port";
import type { Control } from "../window";
import { Picker } from "./picker";
import { loadStepTemplates } from "./step-view";

/** Draws the level-up dialog's choices inside an element of the system's own window. */
export async function embedChoices(
  container: HTMLElement,
  actor: HostActor,
  options: EmbedOptions,
): Promise<EmbeddedChoices> {
  const picker = new Picker(actor, options);
  const root = container.ownerDocument.createElement("div");
  const uid = `vp-${foundry.utils.randomID()}`;
  let missing: string | undefined;
  root.className = `${MODULE_ID} vp-embedded`;

  async function refresh(other?: HostActor): Promise<void> {
    picker.actor = other ?? picker.actor;
    const view = await picker.view();
    await loadStepTemplates(view.steps);
    const html = await renderTemplate("embedded-choices", { ...view, uid });
    const focused = root.querySelector(":focus")?.id;
    root.innerHTML = html;
    if (focused) root.querySelector<HTMLElement>(`#${CSS.escape(focused)}`)?.focus();
    missing = view.missing;
    options.onChange?.();
  }

  /** The event is kept from the system's window, which would take it for one of its own. */
  function handle(event: Event, task: () => unknown): void {
    event.stopPropagation();
    Promise.resolve()
      .then(task)
      .then(() => refresh())
      .catch(notifyError);
  }

  root.addEventListener("click", (event) => {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    const command = target && picker.commands[target.dataset.action ?? ""];
    if (command) handle(event, () => command(target.dataset, target));
  });
  root.addEventListener("change", (event) => handle(event, () => picker.changed(event.target as Control)));
  root.addEventListener("input", ({ target }) => picker.filter(target as Control));
  container.append(root);
  await refresh();

  return {
    get missing() {
      return missing;
    },
    refresh,
    save(saved) {
      picker.actor = saved;
      return picker.save();
    },
    destroy: () => root.remove(),
  };
}
