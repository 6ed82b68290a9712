import { ItemSheet, type OptionsV1 } from "../../../core";
import type { ItemPF2e } from "../items/base";
import { enrichItem } from "./rows";

export const ITEM_TEMPLATE = `<form autocomplete="off">
  <header class="sheet-header">
    <input name="name" type="text" value="{{document.name}}" aria-label="Name">
    {{#if level}}<label>Level <input name="system.level.value" type="number" value="{{level.value}}"></label>{{/if}}
    {{#if save}}<label>Save DC <input name="system.save.value" type="number" value="{{save.value}}"></label>{{/if}}
    <button type="button" data-action="item-to-chat">Post to chat</button>
  </header>
  <section class="sheet-content editor-content">{{{description}}}</section>
</form>`;

export class ItemSheetPF2e extends ItemSheet<ItemPF2e> {
  static override get defaultOptions(): OptionsV1 {
    return {
      ...super.defaultOptions,
      classes: ["sheet", "item", "pf2e"],
      template: "pf2e-item",
      width: 480,
      height: 320,
    };
  }

  override async getData(): Promise<object> {
    return { ...this.item.system, document: this.item, description: await enrichItem(this.item) };
  }

  override activateListeners(html: JQuery): void {
    super.activateListeners(html);
    html.on("click", "[data-action=item-to-chat]", () => void this.item.toMessage());
  }
}
