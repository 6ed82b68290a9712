import { configure } from "../../actions/configure";
import { config } from "../../foundry/config";
import { sameJson } from "../../rules/json";
import { refuse } from "../../rules/text";
import { splitNames } from "../../rules/twenty-sided/names";
import { readOptions } from "../../rules/twenty-sided/paste";
import type { TwentySidedConfig } from "../../rules/twenty-sided/settings";
import type { Control } from "../window";

type Key = keyof TwentySidedConfig;

function wholeNumber(typed: string): number {
  return /^[+-]?\d+$/.test(typed) ? Number(typed) : refuse("twentySided.fault.number", { value: typed });
}

/** By a control's `data-kind`. */
const READERS: Record<string, (typed: string) => unknown> = {
  number: (typed) => wholeNumber(typed || "0"),
  names: splitNames,
  levels: (typed) =>
    typed
      .split(/[\s,;]+/)
      .filter(Boolean)
      .map(wholeNumber),
  options: (typed) => readOptions(typed) ?? refuse("twentySided.fault.options", { value: typed }),
};

export function controlValue(control: Control): unknown {
  if ("checked" in control && control.type === "checkbox") return control.checked;
  const typed = control.value.trim();
  return READERS[control.dataset.kind ?? ""]?.(typed) ?? typed;
}

/** Unsaved edits. A setting that has not been touched follows the world's, and is left out of the save. */
export class DataDraft {
  #edited: Partial<TwentySidedConfig> = {};
  #found: Partial<TwentySidedConfig> = {};

  get values(): TwentySidedConfig {
    return { ...config().twentySided, ...this.#edited };
  }

  get isDirty(): boolean {
    return this.#changedKeys().length > 0;
  }

  put<Name extends Key>(key: Name, value: TwentySidedConfig[Name]): void {
    this.#found[key] ??= config().twentySided[key];
    this.#edited[key] = value;
  }

  /** `path` starts at a setting: "classes.3.features.0.level". */
  edit(path: string, change: (value: unknown) => unknown): void {
    const key = path.split(".")[0] as Key;
    const copy = { [key]: structuredClone(this.values[key]) };
    foundry.utils.setProperty(copy, path, change(foundry.utils.getProperty(copy, path)));
    this.put(key, copy[key] as TwentySidedConfig[Key]);
  }

  discard(): void {
    this.#edited = {};
    this.#found = {};
  }

  async save(): Promise<void> {
    const keys = this.#changedKeys();
    if (keys.some((key) => !sameJson(this.#found[key], config().twentySided[key]))) refuse("twentySided.data.stale");
    await configure({ twentySided: Object.fromEntries(keys.map((key) => [key, this.#edited[key]])) });
    this.discard();
  }

  #changedKeys(): Key[] {
    return (Object.keys(this.#edited) as Key[]).filter((key) => !sameJson(this.#edited[key], this.#found[key]));
  }
}
