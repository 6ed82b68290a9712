import * as v from "valibot";
import { config } from "../../foundry/config";
import { configSchema, type Config, type ConfigPatch } from "../../rules/config";
import { isRecord, sameJson } from "../../rules/json";
import { metaOf, type Field } from "../../rules/settings/fields";
import { mergePatch } from "../../rules/settings/patch";
import type { Control } from "../window";

function fieldAt(path: readonly string[]): Field {
  // A table's row number leads to the table itself, whose members are its columns.
  return path.reduce<Field>((field, step) => metaOf(field).fields?.[step] ?? field, configSchema);
}

/** What is not a number stays as it was typed, so that the error can quote it. */
function typedNumber(typed: string): number | string {
  const number = Number(typed.replace("−", "-"));
  return typed.trim() === "" || Number.isNaN(number) ? typed : number;
}

function valueOf(control: Control, field: Field, current: unknown): unknown {
  const { kind, options = [], item } = metaOf(field);
  const checked = "checked" in control && control.checked;
  switch (kind) {
    case "toggle":
      return checked;
    case "integer":
      return typedNumber(control.value);
    case "pick":
      return options.find((option) => String(option) === control.value);
    case "picks":
      return options.filter((option) => (option === control.value ? checked : (current as unknown[]).includes(option)));
    case "list": {
      const areNumbers = item && metaOf(item).kind === "integer";
      const separator = areNumbers ? /[\s,;/]+/ : control.tagName === "TEXTAREA" ? "\n" : ",";
      const typed = control.value.split(separator).flatMap((one) => one.trim() || []);
      return areNumbers ? typed.map(typedNumber) : typed;
    }
    default:
      return control.value;
  }
}

/** The panel's unsaved edits. It holds only what the GM touched, so another GM's changes show through. */
export class SettingsDraft {
  #patch: Record<string, unknown> = {};

  get patch(): ConfigPatch {
    return this.#patch;
  }

  get isEmpty(): boolean {
    return Object.keys(this.#patch).length === 0;
  }

  /** The settings as edited. They may be invalid. */
  get values(): Config {
    return mergePatch(config(), this.#patch) as Config;
  }

  clear(): void {
    this.#patch = {};
  }

  merge(patch: unknown): void {
    this.#patch = mergePatch(this.#patch, patch) as Record<string, unknown>;
  }

  /** Changes the value at a dotted path, which may lead into a table. */
  edit(dotted: string, change: (current: unknown, field: Field) => unknown): void {
    const path = dotted.split(".");
    const values = structuredClone(this.values);
    const current: unknown = foundry.utils.getProperty(values, dotted);
    foundry.utils.setProperty(values, dotted, change(current, fieldAt(path)));

    const setting = path.slice(0, 2).join(".");
    const edited: unknown = foundry.utils.getProperty(values, setting);
    foundry.utils.setProperty(this.#patch, setting, edited);
    if (sameJson(edited, foundry.utils.getProperty(config(), setting))) this.#forget(path);
  }

  read(control: Control): void {
    const { path } = control.dataset;
    if (path) this.edit(path, (current, field) => valueOf(control, field, current));
  }

  addRow(path: string): void {
    this.edit(path, (rows, field) => {
      const cells = Object.entries(metaOf(field).fields ?? {}).map(([name, cell]) => [name, v.parse(cell, undefined)]);
      return [...(rows as unknown[]), Object.fromEntries(cells) as unknown];
    });
  }

  removeRow(path: string, index: number): void {
    this.edit(path, (rows) => (rows as unknown[]).toSpliced(index, 1));
  }

  reset(path: string): void {
    this.edit(path, (_current, field) => v.parse(field, undefined));
  }

  #forget([variant = "", name = ""]: readonly string[]): void {
    const edits = this.#patch[variant];
    if (isRecord(edits)) Reflect.deleteProperty(edits, name);
    if (!isRecord(edits) || Object.keys(edits).length === 0) Reflect.deleteProperty(this.#patch, variant);
  }
}
