import type { HostActor, HostDocument } from "../foundry/documents";
import { listen } from "../foundry/hooks";
import { t } from "../foundry/i18n";
import { CHANGED_HOOK, MODULE_ID, templatePath } from "../foundry/module";
import { notifyError } from "../foundry/notify";
import { openSheet } from "../foundry/world";
import { windows } from "../hosts/port";
import { fieldInUse, resumeTyping } from "./typing";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
export type Command = (data: DOMStringMap, target: HTMLElement) => unknown;

/** What `open` hands to a window's constructor. */
export interface Opening {
  readonly id: string;
  readonly name: string;
  readonly icon: string;
  readonly actor?: HostActor;
  readonly request?: object;
}

/** A window's one part: `templates/<name>.hbs`, with one root element and a `.vp-scroll` that keeps its place. */
export function parts(
  name: string,
  ...partials: string[]
): Record<string, { template: string; templates: string[]; scrollable: string[] }> {
  return {
    main: {
      template: templatePath(name),
      templates: partials.map(templatePath),
      scrollable: [".vp-scroll", ".vp-side"],
    },
  };
}

/**
 * The base of every window. It draws `view()`, and draws again after each command, each change of a control, and any
 * change to the settings or to its actor. Give every control an `id` or a `name`, so that focus survives.
 */
export abstract class ModuleWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = { tag: "form", classes: [MODULE_ID], window: { resizable: true } };

  /** By `data-action`. One runs at a time, and what it throws is shown. `open` and `openSheet` are built in. */
  protected readonly commands: Record<string, Command> = {};

  readonly #stops: (() => void)[] = [];
  #busy = false;
  #isTyping = false;
  #isStale = false;
  #pressed: Promise<unknown> | undefined;
  #redraw: Promise<void> | undefined;

  constructor(
    protected readonly opening: Opening,
    position: { width: number; height?: number; left?: number; top?: number },
  ) {
    super({ id: opening.id, window: { icon: opening.icon }, position });
  }

  override get title(): string {
    const title = t(`windows.${this.opening.name}`);
    return this.opening.actor ? t("windowTitle", { title, name: this.opening.actor.name }) : title;
  }

  protected abstract view(): object | Promise<object>;

  /** A control's value was committed. */
  protected changed?(control: Control): unknown;

  /** After the first drawing: the place for `follow` and for listeners on `this.element`. */
  protected opened?(): void;

  /** `open` was called again while the window is open. */
  reopened?(request: object): void;

  /**
   * Draws again when the hook fires and passes the test, for as long as the window is open. During a command it waits
   * for the drawing at that command's end, so as not to show controls whose clicks would be ignored.
   */
  protected follow(hook: string, test: (...args: never[]) => unknown = () => true): void {
    this.#stops.push(listen(hook, (...args) => void (test(...args) && !this.#busy && this.refresh())));
  }

  /** Calls that come together share one drawing, which waits for a click or Tab in progress so as not to swallow it. */
  refresh(): Promise<void> {
    this.#redraw ??= Promise.resolve(this.#pressed)
      .then(async () => {
        this.#redraw = undefined;
        if (this.#stops.length > 0) await this.render();
      })
      .catch(notifyError);
    return this.#redraw;
  }

  /** Runs a task, shows what it throws, and draws again. */
  protected async perform(task: () => unknown): Promise<void> {
    try {
      await task();
    } catch (error) {
      notifyError(error);
    }
    void this.refresh();
  }

  protected override async _prepareContext(): Promise<foundry.applications.api.ApplicationV2.RenderContext> {
    return { uid: this.id, isGM: game.user.isGM, ...(await this.view()) } as object;
  }

  protected override async _onFirstRender(): Promise<void> {
    const { actor } = this.opening;
    this.follow(CHANGED_HOOK);
    if (actor) {
      this.follow("updateActor", (updated: HostActor) => updated.uuid === actor.uuid);
      for (const hook of ["createItem", "updateItem", "deleteItem"]) {
        this.follow(hook, ({ parent }: { parent: HostActor | null }) => parent?.uuid === actor.uuid);
      }
      for (const hook of ["deleteActor", "deleteToken"]) {
        // An unlinked token's actor has a uuid that begins with its token's.
        const isOurs = ({ uuid }: HostDocument): boolean => `${actor.uuid}.`.startsWith(`${uuid}.`);
        this.#stops.push(listen(hook, (deleted: HostDocument) => void (isOurs(deleted) && this.close())));
      }
    }
    this.#watchControls();
    this.opened?.();
  }

  #watchControls(): void {
    this.element.addEventListener("input", () => (this.#isTyping = true));
    this.element.addEventListener("change", ({ target }) => {
      this.#isTyping = false;
      void this.perform(() => this.changed?.(target as Control));
    });
    this.element.addEventListener("focusout", () => {
      this.#isTyping = false;
      if (this.#isStale) void this.refresh();
    });
    // Tab commits a field before the next one has focus, and a drawing in between would leave focus nowhere.
    this.element.addEventListener("keydown", ({ key }) => {
      if (key === "Tab") this.#pressed = new Promise((resolve) => setTimeout(resolve));
    });
    // Enter in a field would otherwise submit the form, and a form without a handler reloads the page.
    this.element.addEventListener("submit", (event) => event.preventDefault());
    this.element.addEventListener("pointerdown", ({ target }) => {
      if (!(target as Element).closest("button, label, summary, a, input")) return;
      this.#pressed = new Promise((resolve) => {
        const later = (): unknown => setTimeout(resolve);
        this.element.ownerDocument.addEventListener("pointerup", later, { once: true });
        // A native picker or a drag can keep the release from us.
        setTimeout(resolve, 500);
      });
    });
  }

  /**
   * A drawing that would lose half-typed text is put off until the field is committed or left. A
   * `<details data-keep="name">` stays open or shut, as the user left it.
   */
  protected override _replaceHTML(drawn: unknown, content: HTMLElement, options: object): void {
    const drawnParts = Object.values(drawn as Record<string, HTMLElement>);
    const inUse = fieldInUse(content, drawnParts);
    this.#isStale = this.#isTyping && inUse?.field.value !== inUse?.twin.value;
    if (this.#isStale) return;
    const sections = (root: HTMLElement): HTMLDetailsElement[] => [...root.querySelectorAll("details")];
    const wasOpen = new Map(sections(content).map((section) => [section.dataset.keep, section.open]));
    for (const section of drawnParts.flatMap(sections)) {
      if (section.dataset.keep) section.open = wasOpen.get(section.dataset.keep) ?? section.open;
    }
    super._replaceHTML(drawn, content, options);
    if (inUse) resumeTyping(inUse);
  }

  protected override _onClickAction(_event: PointerEvent, target: HTMLElement): void {
    const { action = "", window: name = "", uuid = "" } = target.dataset;
    const builtIn: Record<string, Command> = {
      open: () => windows.open(name, this.opening.actor),
      openSheet: () => openSheet(uuid),
    };
    const command = this.commands[action] ?? builtIn[action];
    if (!command || this.#busy || target.ariaDisabled === "true") return;
    this.#busy = true;
    void this.perform(async () => {
      try {
        await command(target.dataset, target);
      } finally {
        this.#busy = false;
      }
    });
  }

  protected override _onClose(): void {
    for (const stop of this.#stops.splice(0)) stop();
  }
}
