import { configure, planChange, prepareToDisable } from "../../actions/configure";
import { exportRules, patchFromFile, presetPatch } from "../../actions/house-rules";
import { previewChange, type ChangePreview } from "../../actions/preview-change";
import { config } from "../../foundry/config";
import { explain, t } from "../../foundry/i18n";
import { MODULE_ID } from "../../foundry/module";
import { notify } from "../../foundry/notify";
import { runnableVariants } from "../../hosts/running";
import type { VariantKey } from "../../rules/config";
import { presetsFor } from "../../rules/settings/presets";
import { Refusal, text } from "../../rules/text";
import { disablingView } from "../check-up/disabling";
import { checkIfDue } from "../notices";
import { ModuleWindow, parts, type Command, type Control, type Opening } from "../window";
import { cardView } from "./card-view";
import { SettingsDraft } from "./settings-draft";

export default class SettingsPanel extends ModuleWindow {
  static override PARTS = parts("settings", "setting", "setting-control", "settings-preview", "disabling");

  readonly #draft = new SettingsDraft();

  protected override readonly commands: Record<string, Command> = {
    setState: async ({ variant, state }) => {
      this.#draft.edit(`${variant}.state`, () => state);
      // Shows the options adopted from a native switch that is already on. A fault elsewhere is shown by the preview.
      const plan = await planChange(this.#draft.patch).catch(() => undefined);
      if (plan) this.#draft.merge(plan.patch);
    },
    resume: ({ variant = "" }) => configure({ [variant]: { state: config()[variant as VariantKey].state } }),
    addRow: ({ path = "" }) => this.#draft.addRow(path),
    removeRow: ({ path = "", index }) => this.#draft.removeRow(path, Number(index)),
    reset: ({ path = "" }) => this.#draft.reset(path),
    preset: ({ name = "" }) => this.#draft.merge(presetPatch(name)),
    import: () => this.element.querySelector<HTMLInputElement>("input[type=file]")?.click(),
    export: () => foundry.utils.saveDataToFile(exportRules(), "application/json", `${MODULE_ID}-rules.json`),
    discard: () => this.#draft.clear(),
    save: async () => {
      await this.#apply(configure(this.#draft.patch), "settings.saved");
      checkIfDue();
    },
    prepareToDisable: () => this.#apply(prepareToDisable(), "disabling.done"),
  };

  constructor(opening: Opening) {
    super(opening, { width: 940, height: 720 });
  }

  /** The file input lives outside the template, so that a redraw while the GM is browsing does not lose their file. */
  protected override opened(): void {
    const input = this.element.ownerDocument.createElement("input");
    this.element.append(Object.assign(input, { type: "file", accept: ".json,.json5,.txt", hidden: true }));
  }

  protected override async changed(control: Control): Promise<void> {
    const file = "files" in control ? control.files?.[0] : undefined;
    if (!file) return this.#draft.read(control);
    // Cleared, so that the same file can be chosen again once it is put right.
    control.value = "";
    this.#draft.merge(await patchFromFile(file));
  }

  protected async view(): Promise<object> {
    const { values, isEmpty } = this.#draft;
    const variants = runnableVariants();
    return {
      cards: variants.map((variant) => cardView(variant, values)),
      notes: values.notes,
      presets: [...presetsFor(variants).keys()].map((name) => ({
        name,
        label: t(`houseRules.presets.${name}.label`),
        hint: t(`houseRules.presets.${name}.hint`),
      })),
      disabling: await disablingView(),
      isEmpty,
      ...(isEmpty ? {} : await this.#preview()),
    };
  }

  async #preview(): Promise<{ preview?: ChangePreview; fault?: string }> {
    try {
      return { preview: await previewChange(this.#draft.patch) };
    } catch (error) {
      if (error instanceof Refusal) return { fault: explain(error) };
      // The settings are sound, so a preview that the system cannot give does not bar saving them.
      const warnings = [t("settings.noPreview", { cause: explain(error) })];
      return { preview: { differences: [], affected: [], unexamined: 0, warnings } };
    }
  }

  async #apply(change: Promise<void>, done: string): Promise<void> {
    await change;
    this.#draft.clear();
    notify("info", text(done));
  }
}
