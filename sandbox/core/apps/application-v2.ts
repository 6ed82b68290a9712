import { generation } from "../address";
import { fail } from "../failures";
import { i18n } from "../i18n";
import type { Data } from "../objects";
import { ui } from "../ui";
import { createQueue, escapeHTML, parseElement } from "../utils";
import { FormDataExtended } from "./form-data";
import { callClassHooks, classChain, makeDraggable, place, type Position, raise } from "./frame";
import {
  type ApplicationOptions,
  BASE_OPTIONS,
  type HeaderControl,
  mergeOptions,
  type RenderOptions,
  type TabGroup,
} from "./options";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
const RESERVED_ACTIONS = ["close", "tab", "toggleControls", ...(generation >= 14 ? ["attach", "detach"] : [])];

/** The open V2 windows, by id. */
export const instances = new Map<string, ApplicationV2>();
let lastId = 0;

export class ApplicationV2 extends EventTarget {
  static DEFAULT_OPTIONS: object = BASE_OPTIONS;
  static RENDER_STATES = STATES;
  static TABS: Record<string, TabGroup> = {};

  readonly options: ApplicationOptions;
  readonly position: Position;
  tabGroups: Record<string, string | undefined> = {};
  readonly #id: string;
  readonly #enqueue = createQueue();
  #element: HTMLElement | null = null;
  #state = STATES.NONE;

  constructor(options: object = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.#id = this.options.id.replace("{id}", this.options.uniqueId);
    this.position = { ...this.options.position };
    for (const action of RESERVED_ACTIONS)
      if (action in this.options.actions) fail(`Foundry keeps the action "${action}" for itself`);
  }

  _initializeApplicationOptions(options: object): ApplicationOptions {
    const layers = classChain(this, ApplicationV2)
      .reverse()
      .filter((layer) => Object.hasOwn(layer, "DEFAULT_OPTIONS"));
    const defaults: object[] = layers.map((layer) => Reflect.get(layer, "DEFAULT_OPTIONS"));
    return [...defaults, options].reduce(mergeOptions, { uniqueId: String(++lastId) }) as object as ApplicationOptions;
  }

  get id(): string {
    return this.#id;
  }

  get title(): string {
    return i18n.localize(this.options.window.title);
  }

  /** Null while the window is closed, though typed as Foundry types it. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get form(): HTMLFormElement | null {
    return this.#element instanceof HTMLFormElement
      ? this.#element
      : (this.#element?.querySelector("form.window-content") ?? null);
  }

  get window(): Record<"header" | "title" | "content" | "close" | "controls", HTMLElement | null | undefined> {
    const find = (selector: string) => this.#element?.querySelector<HTMLElement>(selector);
    return {
      header: find(".window-header"),
      title: find(".window-title"),
      content: find(".window-content"),
      close: find('[data-action="close"]'),
      controls: find('[data-action="toggleControls"]'),
    };
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  render(options: boolean | RenderOptions = {}, legacy: RenderOptions = {}): Promise<this> {
    const given = typeof options === "boolean" ? { ...legacy, force: options } : { ...options };
    return this.#enqueue(() => this.#render(given)).catch((error: unknown) => {
      this.#state = this.#element ? STATES.RENDERED : STATES.ERROR;
      fail(`${this.constructor.name} failed to render`, error);
      throw error;
    });
  }

  async #render(options: RenderOptions): Promise<this> {
    options.isFirstRender = this.#element === null;
    if (this._canRender(options) === false || (options.isFirstRender && !options.force)) return this;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    this.#state = STATES.RENDERING;
    const element = (this.#element ??= await this._renderFrame(options));
    if (options.isFirstRender) this._attachFrameListeners();
    this._replaceHTML(await this._renderHTML(context, options), this.window.content ?? element, options);
    if (options.isFirstRender) {
      if (instances.has(this.id)) fail(`Two open windows share the id ${this.id}`);
      instances.set(this.id, this);
      this._insertElement(element);
    }
    this.#updateFrame(options);
    this.#state = STATES.RENDERED;
    this.setPosition(options.position);
    if (options.force) this.bringToFront();
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    callClassHooks(this, ApplicationV2, "render{}", element, context, options);
    this.dispatchEvent(new Event("render"));
    await this._postRender(context, options);
    if (options.isFirstRender) element.querySelector<HTMLElement>("[autofocus]")?.focus();
    return this;
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const { tag, classes, window } = this.options;
    const element = Object.assign(document.createElement(tag), { id: this.id });
    element.classList.add(...(window.frame ? ["application"] : []), ...classes);
    if (!window.frame) return element;
    const button = (action: string, icon: string, label: string): string =>
      `<button type="button" class="header-control icon fa-solid ${icon}" data-action="${action}" aria-label="${label}"></button>`;
    element.innerHTML = `<header class="window-header" role="none"><i class="window-icon ${window.icon}" inert></i><h1 class="window-title"></h1>
      ${button("toggleControls", "fa-ellipsis-vertical", "Toggle Controls")}${button("close", "fa-xmark", "Close Window")}</header>
      <menu class="controls-dropdown"></menu><${window.contentTag} class="window-content ${window.contentClasses.join(" ")}"></${window.contentTag}>`;
    element.classList.toggle("resizable", window.resizable);
    makeDraggable(this, element, this.position);
    return element;
  }

  /** As in Foundry, a later render changes the title only when asked to. */
  #updateFrame({ isFirstRender, window }: RenderOptions): void {
    const { title, controls: toggle } = this.window;
    if (!title || !toggle) return;
    if (isFirstRender || window?.title) title.textContent = window?.title ?? this.title;
    const controls = this._getHeaderControls();
    callClassHooks(this, ApplicationV2, "getHeaderControls{}", controls);
    const shown = controls.filter(({ visible = true }) =>
      typeof visible === "function" ? visible.call(this) : visible,
    );
    toggle.hidden = shown.length === 0;
    this.element.querySelector(".controls-dropdown")?.replaceChildren(...shown.map(renderControl));
  }

  _attachFrameListeners(): void {
    this.element.addEventListener("click", (event) => this.#onClick(event));
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event: MouseEvent): unknown {
    const target = event.target instanceof Element ? event.target.closest<HTMLElement>("[data-action]") : null;
    const { action = "", tab = "", group = "" } = target?.dataset ?? {};
    this.#element
      ?.querySelector(".controls-dropdown")
      ?.classList.toggle("expanded", action === "toggleControls" ? undefined : false);
    if (!target || action === "toggleControls") return;
    if (action === "close") return this.close();
    if (action === "tab") return this.changeTab(tab, group);
    const handler = this.options.actions[action];
    if (!handler) return this._onClickAction(event, target);
    return (typeof handler === "function" ? handler : handler.handler).call(this, event, target);
  }

  async _onSubmitForm(config: ApplicationOptions["form"], event: Event): Promise<void> {
    event.preventDefault();
    try {
      await this.submit(event);
    } catch (error) {
      ui.notifications.error(error instanceof Error ? error : String(error));
      return;
    }
    if (config.closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(config: ApplicationOptions["form"], event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  async submit(event: object = {}): Promise<unknown> {
    const submission = event instanceof Event ? event : new SubmitEvent("submit");
    return this.form && this.options.form.handler?.call(this, submission, this.form, new FormDataExtended(this.form));
  }

  close(options: object = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.#element) return this;
      await this._preClose(options);
      this.#element.remove();
      this.#element = null;
      this.#state = STATES.CLOSED;
      instances.delete(this.id);
      if (ui.activeWindow === this) ui.activeWindow = null;
      this._onClose(options);
      callClassHooks(this, ApplicationV2, "close{}");
      this.dispatchEvent(new Event("close"));
      return this;
    });
  }

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    if (this.#element && this.options.window.frame) place(this.#element, this.position);
    return this.position;
  }

  bringToFront(): void {
    if (this.options.window.frame) raise(this, this.element);
  }

  _prepareTabs(group: string): Record<string, Data> {
    const { tabs = [], initial, labelPrefix } = (this.constructor as typeof ApplicationV2).TABS[group] ?? {};
    const current = (this.tabGroups[group] ??= initial);
    return Object.fromEntries(
      tabs.map((tab) => {
        const active = tab.id === current;
        const cssClass = `${tab.cssClass ?? ""} ${active ? "active" : ""}`.trim();
        return [tab.id, { label: labelPrefix && `${labelPrefix}.${tab.id}`, ...tab, group, active, cssClass }];
      }),
    );
  }

  changeTab(tab: string, group: string): void {
    const members = [
      ...this.element.querySelectorAll<HTMLElement>(`:is(.tabs *, .tab)[data-group="${group}"][data-tab]`),
    ];
    if (!members.some(({ dataset }) => dataset.tab === tab)) throw new Error(`No tab "${tab}" in the group "${group}"`);
    for (const member of members) member.classList.toggle("active", member.dataset.tab === tab);
    this.tabGroups[group] = tab;
    this.setPosition();
  }

  async _prepareContext(_options: RenderOptions): Promise<object> {
    const [group, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {};
  }

  _getHeaderControls(): HeaderControl[] {
    return [...this.options.window.controls];
  }

  _insertElement(element: HTMLElement): void {
    const placeholder = document.getElementById(element.id);
    if (placeholder) placeholder.replaceWith(element);
    else document.body.append(element);
  }

  async _renderHTML(_context: object, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} must define _renderHTML and _replaceHTML, or use a mixin that does`);
  }

  _canRender(_options: RenderOptions): unknown {
    return undefined;
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {}
  _configureRenderOptions(_options: RenderOptions): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}
  _onClose(_options: object): void {}
  async _preFirstRender(_context: object, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: object, _options: RenderOptions): Promise<void> {}
  _onFirstRender(_context: object, _options: RenderOptions): void | Promise<void> {}
  _onRender(_context: object, _options: RenderOptions): void | Promise<void> {}
  async _postRender(_context: object, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: object): Promise<void> {}
}

function renderControl({ action = "", icon, label, onClick }: HeaderControl): HTMLElement {
  const item = parseElement(`<li class="header-control" data-action="${action}"><button type="button" class="control">
    <i class="control-icon ${icon}" inert></i><span class="control-label">${escapeHTML(i18n.localize(label))}</span></button></li>`);
  if (onClick) item.addEventListener("click", onClick);
  return item;
}
