import $ from "jquery";
import type { Actor, Item } from "../documents/actor";
import type { Document } from "../documents/document";
import { fail } from "../failures";
import { i18n } from "../i18n";
import { type Data, flattenObject } from "../objects";
import { renderTemplate } from "../templates";
import { ui } from "../ui";
import { createQueue, escapeHTML, parseElement, parseElements } from "../utils";
import { FormDataExtended } from "./form-data";
import { callClassHooks, makeDraggable, place, type Position, preservingState, raise } from "./frame";

export interface OptionsV1 extends Position {
  title?: string;
  template?: string;
  classes?: string[];
  scrollY?: string[];
  submitOnChange?: boolean;
  [option: string]: unknown;
}

export interface HeaderButton {
  label: string;
  class: string;
  icon: string;
  onclick?(event: MouseEvent): unknown;
}

let lastId = 0;

/** The older window class. Its hooks hand out jQuery objects, and it stays light under the dark theme. */
export class Application {
  static get defaultOptions(): OptionsV1 {
    return { classes: [], scrollY: [] };
  }

  readonly appId = ++lastId;
  readonly options: OptionsV1;
  readonly position: Position;
  readonly #enqueue = createQueue();
  #frame: HTMLElement | null = null;

  constructor(options: OptionsV1 = {}) {
    this.options = { ...(this.constructor as typeof Application).defaultOptions, ...options };
    this.position = { width: this.options.width, height: this.options.height };
  }

  get id(): string {
    return `app-${this.appId}`;
  }

  get title(): string {
    return i18n.localize(this.options.title ?? "");
  }

  get template(): string {
    return this.options.template ?? "";
  }

  get element(): JQuery {
    return this.#frame ? $(this.#frame) : $();
  }

  get rendered(): boolean {
    return this.#frame !== null;
  }

  getData(): object | Promise<object> {
    return {};
  }

  /** Returns at once, as in Foundry. */
  render(force = false): this {
    this.#enqueue(() => this._render(force)).catch((error: unknown) =>
      fail(`${this.constructor.name} failed to render`, error),
    );
    return this;
  }

  async _render(force = false): Promise<void> {
    if (!force && !this.#frame) return;
    const data = await this.getData();
    const inner = await this._renderInner(data);
    const first = this.#frame === null;
    const frame = (this.#frame ??= this.#renderFrame());
    preservingState(frame, this.options.scrollY ?? [], () => {
      $(frame).find(".window-title").text(this.title);
      $(frame).find(".window-content").empty().append(inner);
      return frame;
    });
    ui.windows[this.appId] = this;
    this.activateListeners(inner);
    place(frame, this.position);
    if (force) this.bringToTop();
    // The first render hands out the whole window, and later ones only its content.
    callClassHooks(this, Application, "render{}", first ? $(frame) : inner, data);
  }

  async _renderInner(data: object): Promise<JQuery> {
    return $(parseElements(await renderTemplate(this.template, data)));
  }

  /** Header buttons are made once per opening, so they do not follow later changes. */
  #renderFrame(): HTMLElement {
    const frame =
      parseElement(`<div id="${this.id}" class="app window-app themed theme-light ${this.options.classes?.join(" ")}" data-appid="${this.appId}">
      <header class="window-header" role="none"><h4 class="window-title"></h4></header><section class="window-content"></section></div>`);
    const buttons = this._getHeaderButtons();
    callClassHooks(this, Application, "get{}HeaderButtons", buttons);
    for (const button of buttons) {
      const anchor = parseElement(
        `<a class="header-button control ${button.class}" role="button" tabindex="0"><i class="${button.icon}" inert></i>${escapeHTML(i18n.localize(button.label))}</a>`,
      );
      anchor.addEventListener("click", (event) => button.onclick?.(event));
      anchor.addEventListener("keydown", ({ key }) => key === "Enter" && anchor.click());
      frame.firstElementChild?.append(anchor);
    }
    makeDraggable(this, frame, this.position);
    return document.body.appendChild(frame);
  }

  _getHeaderButtons(): HeaderButton[] {
    return [{ label: "Close", class: "close", icon: "fa-solid fa-xmark", onclick: () => this.close() }];
  }

  activateListeners(_html: JQuery): void {}

  bringToTop(): void {
    if (this.#frame) raise(this, this.#frame);
  }

  close(): Promise<void> {
    return this.#enqueue(async () => {
      if (!this.#frame) return;
      callClassHooks(this, Application, "close{}", this.element);
      this.element.remove();
      this.#frame = null;
      Reflect.deleteProperty(ui.windows, this.appId);
      if (ui.activeWindow === this) ui.activeWindow = null;
    });
  }
}

/** A V1 sheet. Any change submits the whole form, not only the field that changed. */
export class DocumentSheet<D extends Document = Document> extends Application {
  static override get defaultOptions(): OptionsV1 {
    return { ...super.defaultOptions, classes: ["sheet"], submitOnChange: true };
  }

  constructor(
    readonly object: D,
    options?: OptionsV1,
  ) {
    super(options);
  }

  get document(): D {
    return this.object;
  }

  override get id(): string {
    return `${this.constructor.name}-${this.document.uuid.replaceAll(".", "-")}`;
  }

  override get title(): string {
    return this.document.name;
  }

  get isEditable(): boolean {
    return this.document.isOwner && !this.document.pack;
  }

  get form(): HTMLFormElement | undefined {
    return this.element.find("form")[0];
  }

  override getData(): object | Promise<object> {
    const { document } = this;
    return { document, data: document.toObject(false), editable: this.isEditable, owner: document.isOwner };
  }

  override async _render(force = false): Promise<void> {
    await super._render(force);
    if (this.rendered) this.document.apps[this.appId] = this;
  }

  override activateListeners(html: JQuery): void {
    if (!this.isEditable) html.find("input, select, textarea, button").prop("disabled", true);
    this.form?.addEventListener("submit", (event) => void this._onSubmit(event));
    if (this.options.submitOnChange) html.on("change", "input, select, textarea", () => void this.submit());
  }

  _getSubmitData(updateData: object = {}): Data {
    return { ...(this.form && new FormDataExtended(this.form).object), ...flattenObject(updateData) };
  }

  async _onSubmit(event: Event, { updateData }: { updateData?: object } = {}): Promise<void> {
    event.preventDefault();
    if (this.rendered && this.isEditable) await this._updateObject(event, this._getSubmitData(updateData));
  }

  async _updateObject(_event: Event, formData: Data): Promise<unknown> {
    return this.document.update(formData);
  }

  submit(options?: { updateData?: object }): Promise<void> {
    return this._onSubmit(new Event("submit"), options);
  }

  override async close(): Promise<void> {
    await super.close();
    Reflect.deleteProperty(this.document.apps, this.appId);
  }
}

export class ActorSheet<A extends Actor = Actor> extends DocumentSheet<A> {
  get actor(): A {
    return this.object;
  }

  get token(): Actor["token"] {
    return this.object.token;
  }
}

export class ItemSheet<I extends Item = Item> extends DocumentSheet<I> {
  get item(): I {
    return this.object;
  }

  get actor(): Actor | null {
    return this.object.actor;
  }
}
