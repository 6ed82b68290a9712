import { ActorSheet, fromUuid, type OptionsV1, TextEditor } from "../../../core";
import type { ActorPF2e } from "../actors/base";
import { ItemPF2e } from "../items/base";
import { itemRows, spellcastingRows } from "./rows";

export type Commands = Record<string, ((button: HTMLElement) => unknown) | undefined>;

/** An item, and the part of the sheet that it was dropped on or picked for. */
export interface Delivery {
  item: ItemPF2e;
  target: Element;
}

export function nearest(element: Element, key: string): string {
  return element.closest(`[data-${key}]`)?.getAttribute(`data-${key}`) ?? "";
}

export class ActorSheetPF2e<A extends ActorPF2e = ActorPF2e> extends ActorSheet<A> {
  static override get defaultOptions(): OptionsV1 {
    return {
      ...super.defaultOptions,
      classes: ["sheet", "actor", "pf2e"],
      width: 620,
      height: 640,
      scrollY: [".sheet-content"],
    };
  }

  /** A limited viewer gets a page without any of the usual anchors. */
  override get template(): string {
    return this.actor.limited ? "pf2e-limited" : super.template;
  }

  override async getData(): Promise<object> {
    const { actor } = this;
    const shared = {
      strikes: actor.system.actions,
      spellcasting: spellcastingRows(actor),
      items: await itemRows(actor),
    };
    return { document: actor, actor, system: actor.system, editable: this.isEditable, ...shared };
  }

  protected get commands(): Commands {
    const { actor } = this;
    const item = (button: HTMLElement) => actor.items.get(nearest(button, "item-id"));
    const strike = (button: HTMLElement) => actor.system.actions[Number(nearest(button, "action-index"))];
    const spellcasting = actor.itemTypes.spellcastingEntry.map(({ statistic }) => statistic);
    return {
      "roll-check": (button) => {
        const slug = nearest(button, "statistic");
        return (actor.getStatistic(slug) ?? spellcasting.find((statistic) => statistic.slug === slug))?.roll();
      },
      "strike-attack": (button) => strike(button)?.variants[Number(button.dataset.variantIndex)]?.roll(),
      "strike-damage": (button) => strike(button)?.damage(),
      "edit-item": (button) => item(button)?.sheet?.render(true),
      "item-to-chat": (button) => item(button)?.toMessage(),
      "delete-item": (button) => actor.deleteEmbeddedDocuments("Item", [nearest(button, "item-id")]),
    };
  }

  override activateListeners(html: JQuery): void {
    super.activateListeners(html);
    html.on("click", "[data-action]", ({ currentTarget }) =>
      this.commands[currentTarget.dataset.action]?.(currentTarget),
    );
    html.on("change", "[data-property]", ({ currentTarget: { dataset, value } }) => {
      void this.actor.update({ [dataset.property]: Number(value) });
    });
    this.form?.addEventListener("dragstart", ({ target, dataTransfer }) => {
      const item = target instanceof Element && this.actor.items.get(nearest(target, "item-id"));
      if (item) dataTransfer?.setData("text/plain", JSON.stringify(item.toDragData()));
    });
    this.form?.addEventListener("dragover", (event) => event.preventDefault());
    this.form?.addEventListener("drop", (event) => void this._onDrop(event));
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const item = await fromUuid(String(TextEditor.getDragEventData(event).uuid));
    if (this.isEditable && item instanceof ItemPF2e && event.target instanceof Element)
      await this.receive({ item, target: event.target });
  }

  protected async receive({ item }: Delivery): Promise<unknown> {
    if (item.actor === this.actor) return [];
    return this.actor.createEmbeddedDocuments("Item", [
      { ...item.toObject(), _stats: { compendiumSource: item.sourceId } },
    ]);
  }
}

export class CreatureSheetPF2e<A extends ActorPF2e> extends ActorSheetPF2e<A> {}
