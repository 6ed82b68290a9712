import DOMPurify from "dompurify";
import { i18n } from "../i18n";
import { escapeHTML } from "../utils";
import { ApplicationV2 } from "./application-v2";
import { FormDataExtended } from "./form-data";
import type { ApplicationOptions } from "./options";

interface DialogButton {
  action: string;
  label: string;
  icon?: string;
  default?: boolean;
  disabled?: boolean;
  callback?(event: Event, button: HTMLButtonElement, dialog: DialogV2): unknown;
}

interface DialogConfig {
  content?: string | HTMLElement;
  buttons?: DialogButton[];
  modal?: boolean;
  rejectClose?: boolean;
  yes?: Partial<DialogButton>;
  no?: Partial<DialogButton>;
  ok?: Partial<DialogButton>;
  submit?(result: unknown, dialog: DialogV2): unknown;
  render?(event: Event, dialog: DialogV2): unknown;
  close?(event: Event, dialog: DialogV2): unknown;
  [option: string]: unknown;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: object = { id: "dialog-{id}", classes: ["dialog"], tag: "dialog" };

  declare readonly options: ApplicationOptions & DialogConfig;

  /** Resolves to the pressed button's result or action, or to null when the dialog is dismissed. */
  static wait(config: DialogConfig): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const dialog = new this({
        ...config,
        submit: async (result: unknown) => {
          await config.submit?.(result, dialog);
          resolve(result);
        },
      });
      dialog.addEventListener("render", (event) => config.render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = config.close?.(event, dialog) ?? null;
        if (config.rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(result);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...config }: DialogConfig = {}): Promise<unknown> {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: !yes?.default, callback: () => false, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...config, buttons: [...answers, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...config }: DialogConfig = {}): Promise<unknown> {
    const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...config, buttons: [confirm, ...buttons] });
  }

  static input({ ok, ...config }: DialogConfig = {}): Promise<unknown> {
    return this.prompt({
      ...config,
      ok: { callback: (_, { form }) => form && new FormDataExtended(form).object, ...ok },
    });
  }

  override async _renderHTML(): Promise<string> {
    const { content = "", buttons = [] } = this.options;
    const footer = buttons.map(
      (
        button,
      ) => `<button type="submit" data-action="${escapeHTML(button.action)}"${button.default ? " autofocus" : ""}${button.disabled ? " disabled" : ""}>
        <i class="${button.icon ?? ""}" inert></i><span>${escapeHTML(i18n.localize(button.label))}</span></button>`,
    );
    const body = typeof content === "string" ? DOMPurify.sanitize(content, { SANITIZE_DOM: false }) : content.innerHTML;
    return `<form class="dialog-form standard-form"><div class="dialog-content standard-form">${body}</div>
      <footer class="form-footer">${footer.join("")}</footer></form>`;
  }

  override _replaceHTML(html: string, content: HTMLElement): void {
    content.innerHTML = html;
    content.querySelector("form")?.addEventListener("submit", (event) => void this.#onSubmit(event));
  }

  override _insertElement(element: HTMLDialogElement): void {
    super._insertElement(element);
    element.setAttribute("aria-label", this.title);
    element.addEventListener("close", () => void this.close());
    if (this.options.modal) element.showModal();
    else element.show();
  }

  async #onSubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const target = event.submitter as HTMLButtonElement;
    const button = this.options.buttons?.find(({ action }) => action === target.dataset.action);
    await this.options.submit?.((await button?.callback?.(event, target, this)) ?? button?.action, this);
    await this.close({ submitted: true });
  }
}
