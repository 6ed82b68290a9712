import { renderTemplate } from "../../foundry/module";
import { notifyError } from "../../foundry/notify";
import { nameKey } from "../../rules/pf2e/free-archetype/names";
import { ModuleWindow } from "../window";

/** A window whose `.vp-results` follow its search field. Only they are drawn again, so that typing is not disturbed. */
export abstract class SearchableWindow extends ModuleWindow {
  protected search = "";

  protected abstract readonly resultsTemplate: string;

  protected abstract results(): object;

  protected matches(...fields: readonly string[]): boolean {
    const searched = nameKey(fields.join(" "));
    return nameKey(this.search)
      .split("-")
      .every((word) => searched.includes(word));
  }

  protected override opened(): void {
    this.element.addEventListener("input", ({ target }) => {
      const { type, value } = target as HTMLInputElement;
      if (type !== "search") return;
      this.search = value;
      this.#showResults().catch(notifyError);
    });
  }

  async #showResults(): Promise<void> {
    const html = await renderTemplate(this.resultsTemplate, { uid: this.id, isGM: game.user.isGM, ...this.results() });
    const container = this.element.querySelector(".vp-results");
    if (container) container.innerHTML = html;
  }
}
