import * as v from "valibot";
import { readPasted, rowForItem } from "../../actions/twenty-sided/game-data";
import { confirm } from "../../foundry/confirm";
import { counted, explain, t } from "../../foundry/i18n";
import { notify } from "../../foundry/notify";
import { availableAdapter } from "../../hosts/generic/adapter";
import { withFeats, withFeatures } from "../../rules/twenty-sided/game-data";
import { findNamed, renamed, sameName, type Named } from "../../rules/twenty-sided/names";
import type { PastedRow } from "../../rules/twenty-sided/paste";
import { MAPPED_FIELDS } from "../../rules/twenty-sided/profile";
import { twentySidedSettings } from "../../rules/twenty-sided/settings";
import { ModuleWindow, parts, type Command, type Control, type Opening } from "../window";
import { controlValue, DataDraft } from "./data-draft";
import { classesView, featsView, gemsView, mappingPreview, mappingView, sampleAt, skillBonusView } from "./data-view";
import { onDrop } from "../drop";

const PAGES = ["classes", "skillBonus", "feats", "gems", "mapping"] as const;

const blanks = v.parse(twentySidedSettings, { classes: [{ features: [{}] }], feats: [{}] });

/** A new row for the list at a path. */
function blankRow(path: string): unknown {
  if (path === "classes") return { ...blanks.classes[0], features: [] };
  if (path === "feats") return blanks.feats[0];
  return path.endsWith("features") ? blanks.classes[0]?.features[0] : { from: 20, to: 20, name: "" };
}

export default class GameDataWindow extends ModuleWindow {
  static override PARTS = parts(
    "game-data",
    ...["classes", "abilities", "gems", "mapping"].map((part) => `game-data-${part}`),
  );

  readonly #draft = new DataDraft();
  #page: string = PAGES[0];
  #class = 0;
  #sample = 0;
  #openRow: string | undefined;
  #pasted = "";
  #fault: string | undefined;

  protected override readonly commands: Record<string, Command> = {
    showPage: ({ page = "" }) => (this.#page = page),
    showClass: ({ index }) => (this.#class = Number(index)),
    toggleRow: ({ path }) => (this.#openRow = this.#openRow === path ? undefined : path),
    addRow: ({ path = "" }) => {
      this.#draft.edit(path, (rows) => [...(rows as unknown[]), blankRow(path)]);
      if (path === "classes") this.#class = this.#draft.values.classes.length - 1;
    },
    removeRow: ({ path = "", index }) => {
      this.#draft.edit(path, (rows) => (rows as unknown[]).toSpliced(Number(index), 1));
      this.#openRow = undefined;
      this.#class = Math.max(0, Math.min(this.#class, this.#draft.values.classes.length - 1));
    },
    useProficiency: () => {
      const isBlank = this.#draft.values.skillBonus.every((bonus) => bonus === 0) && !this.#draft.isDirty;
      this.#draft.put("skillBonus", [...(availableAdapter()?.proficiency ?? [])]);
      // One click is enough where nothing can be lost. A filled table waits for Save.
      return isBlank && this.#reporting(() => this.#draft.save());
    },
    paste: () =>
      this.#reporting(() => {
        const rows = readPasted(this.#pasted, this.#page === "classes");
        this.#addRows(rows);
        this.#pasted = "";
        notify("info", counted("twentySided.paste.added", rows.length));
      }),
    discard: () => this.#reporting(() => this.#draft.discard()),
    save: () => this.#reporting(() => this.#draft.save()),
  };

  constructor(opening: Opening) {
    super(opening, { width: 860, height: 680 });
  }

  override async close(options?: foundry.applications.api.ApplicationV2.ClosingOptions): Promise<this> {
    const mayClose = !this.#draft.isDirty || (await confirm(this.title, [t("twentySided.data.confirmClose")]));
    return mayClose ? super.close(options) : this;
  }

  protected override opened(): void {
    this.element.addEventListener("input", ({ target }) => this.#typed(target as Control));
    onDrop(this.element, (uuid, target) => void this.perform(() => this.#link(uuid, target)), "Item");
  }

  protected override changed(control: Control): void {
    const { path, gem } = control.dataset;
    const [, list, index] = /^(feats|classes|.*features)\.(\d+)\.name$/.exec(path ?? "") ?? [];
    if (list) this.#draft.edit(list, (rows) => renamed(rows as Named[], Number(index), control.value.trim()));
    else if (path) {
      const value = controlValue(control);
      this.#draft.edit(path, () => value);
    } else if (gem) this.#describeGem(gem, control.value.trim());
    else if (control.name === "sample") this.#sample = Number(control.value);
  }

  protected view(): object {
    const { values, isDirty } = this.#draft;
    const views: Record<string, () => object> = {
      classes: () => classesView(values, this.#class, this.#openRow),
      skillBonus: () => skillBonusView(values),
      feats: () => featsView(values, this.#openRow),
      gems: () => gemsView(values),
      mapping: () => mappingView(values, this.#sample),
    };
    return {
      pages: PAGES.map((id) => ({ id, label: t(`twentySided.data.tab.${id}`), shown: id === this.#page })),
      [this.#page]: views[this.#page]?.(),
      pasted: this.#pasted,
      fault: this.#fault,
      isDirty,
    };
  }

  /** A fault stays in view, beside the edits that it concerns, until the next attempt. */
  async #reporting(task: () => unknown): Promise<void> {
    this.#fault = undefined;
    try {
      await task();
    } catch (error) {
      this.#fault = explain(error);
    }
  }

  #typed({ name, value }: Control): void {
    if (name === "pasted") this.#pasted = value;
    const field = MAPPED_FIELDS.find((mapped) => name === `mapping.${mapped}`);
    const output = this.element.querySelector(`[data-preview="${field}"]`);
    if (!field || !output) return;
    const { text, isFault } = mappingPreview(field, value.trim(), sampleAt(this.#sample));
    output.textContent = text;
    output.classList.toggle("error", isFault);
  }

  #describeGem(name: string, description: string): void {
    const others = this.#draft.values.gemDescriptions.filter((gem) => !sameName(gem.name, name));
    this.#draft.put("gemDescriptions", description ? [...others, { name, description }] : others);
  }

  #addRows(rows: readonly PastedRow[]): void {
    const { classes, feats } = this.#draft.values;
    if (this.#page === "feats") this.#draft.put("feats", withFeats(feats, rows));
    else this.#draft.put("classes", withFeatures(classes, classes[this.#class]?.name ?? "", rows));
  }

  /** An item dropped on a row is linked to that row, and anywhere else becomes a row of its own. */
  async #link(uuid: string, target: Element): Promise<void> {
    if (this.#page !== "classes" && this.#page !== "feats") return;
    const row = await rowForItem(uuid);
    const path = target.closest<HTMLElement>("[data-row]")?.dataset.row;
    if (path) {
      this.#draft.edit(`${path}.uuid`, () => uuid);
      this.#draft.edit(`${path}.name`, (name) => name || row.name);
      return;
    }
    const listed = findNamed(this.#draft.values.classes[this.#class]?.features ?? [], row.name);
    this.#addRows([{ ...row, level: listed?.level ?? row.level }]);
  }
}
