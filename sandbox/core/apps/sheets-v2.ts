import type { Actor, Item } from "../documents/actor";
import type { Document } from "../documents/document";
import { expandObject } from "../objects";
import { ApplicationV2 } from "./application-v2";
import type { FormDataExtended } from "./form-data";
import type { ApplicationOptions } from "./options";

export class DocumentSheetV2<D extends Document = Document> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: object = {
    classes: ["sheet"],
    tag: "form",
    form: {
      handler(this: DocumentSheetV2, _event: Event, _form: HTMLFormElement, { object }: FormDataExtended) {
        return this.document.update(expandObject(object));
      },
    },
  };

  declare readonly options: ApplicationOptions & { document: D };

  override _initializeApplicationOptions(options: { document: D }): ApplicationOptions {
    const id = `${this.constructor.name}-${options.document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), id };
  }

  get document(): D {
    return this.options.document;
  }

  override get title(): string {
    return this.document.name;
  }

  get isEditable(): boolean {
    return this.document.isOwner && !this.document.pack;
  }

  override async _prepareContext(): Promise<object> {
    const { document } = this;
    return { ...(await super._prepareContext({})), document, source: document._source, editable: this.isEditable };
  }

  override _onFirstRender(): void {
    this.document.apps[this.id] = this;
  }

  override async _postRender(): Promise<void> {
    if (this.isEditable) return;
    for (const control of this.element.querySelectorAll(".window-content :is(input, select, textarea, button)"))
      control.setAttribute("disabled", "");
  }

  override _onClose(): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }
}

export class ActorSheetV2<A extends Actor = Actor> extends DocumentSheetV2<A> {
  get actor(): A {
    return this.document;
  }

  get token(): Actor["token"] {
    return this.document.token;
  }
}

export class ItemSheetV2<I extends Item = Item> extends DocumentSheetV2<I> {
  get item(): I {
    return this.document;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }
}
