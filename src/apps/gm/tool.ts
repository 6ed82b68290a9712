import { t } from "../../foundry/i18n";
import { affectsRating } from "../../hosts/pf2e/gm/host";
import type { Schema } from "../../rules/pf2e/gm/fields";
import { parseOrRefuse } from "../../rules/settings/faults";
import { refuse, text } from "../../rules/text";
import { onDrop } from "../drop";
import { ModuleWindow, type Control } from "../window";
import { gmWindows } from "./windows";

/** A number field's value, or undefined if it is blank. `label` is the key of its name, for the refusal. */
export function numberIn(control: Control, schema: Schema<number>, label: string): number | undefined {
  // The browser reports letters in a number field as a blank.
  if (control.validity.badInput) refuse("gm.notANumber", { field: text(label) });
  return control.value === "" ? undefined : parseOrRefuse(schema, Number(control.value), text(label));
}

/** A select's options, with each label at `VP.<prefix>.<value>`. */
export function optionsOf(prefix: string, values: readonly string[]): Record<string, string> {
  return Object.fromEntries(values.map((value) => [value, t(`${prefix}.${value}`)]));
}

/** What the GM's three tools share: links to each other, and fields whose Enter key presses a button. */
export abstract class GmTool extends ModuleWindow {
  /** A document was dropped on the window. */
  protected dropped?(document: unknown): unknown;

  protected get otherTools(): object[] {
    return gmWindows
      .filter(({ name }) => name !== this.opening.name)
      .map(({ name, icon }) => ({ name, icon, label: t(`windows.${name}`) }));
  }

  protected override opened(): void {
    // Not on every update: Hit Points change all through a session, and a redraw would interrupt the GM's typing.
    this.follow(
      "updateActor",
      (_: unknown, changes: object) => affectsRating(changes) || /"(xp|name|ownership)"/.test(JSON.stringify(changes)),
    );
    this.follow("deleteActor");
    this.element.addEventListener("keydown", (event) => {
      const field = event.target as HTMLElement;
      if (event.key !== "Enter" || !field.dataset.enter) return;
      event.preventDefault();
      // Commits the field now. Otherwise the redraw would, and bring back the text that the button has just used.
      field.blur();
      field.focus();
      this.element.querySelector<HTMLElement>(`[data-action="${field.dataset.enter}"]`)?.click();
    });
    if (!this.dropped) return;
    onDrop(this.element, (uuid) => {
      void this.perform(async () => this.dropped?.((await foundry.utils.fromUuid(uuid)) ?? refuse("permission.gone")));
    });
  }
}
