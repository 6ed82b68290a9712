import { readConfig, type Config } from "../rules/config";
import { sameJson } from "../rules/json";
import { text } from "../rules/text";
import { warnGm } from "./notify";
import { registerSetting, storedSetting } from "./settings";

export const CONFIG_SETTING = "config";

/**
 * Stored beside the settings when their summary for players changes, so that each user is told once. It holds the
 * summary itself, which spares a joining player the script that writes one.
 */
export interface RulesNotice {
  readonly id: string;
  readonly by: string;
  readonly summary: object;
}

export function rulesNotice(): Partial<RulesNotice> {
  return (storedSetting(CONFIG_SETTING) as { notice?: RulesNotice } | null)?.notice ?? {};
}

let current: Config;

/** The settings, parsed. A variant's part keeps its identity until that part changes. */
export function config(): Config {
  return current;
}

/** Runs a synchronous task as if the settings were `other`. */
export function withConfig<Result>(other: Config, task: () => Result): Result {
  const real = current;
  current = other;
  try {
    return task();
  } finally {
    current = real;
  }
}

/** Calls `onChange` on every client, with the keys of the parts that changed. */
export function registerConfig(onChange: (changed: string[]) => void): void {
  function load(previous: Partial<Config>): string[] {
    const { config: next, faults } = readConfig(storedSetting(CONFIG_SETTING));
    if (faults.length > 0)
      warnGm(text("settings.damaged", { paths: faults.map(({ path }) => path || CONFIG_SETTING) }));
    const changed = Object.entries(next).filter(([key, part]) => !sameJson(part, previous[key as keyof Config]));
    current = { ...previous, ...Object.fromEntries(changed) } as Config;
    return changed.map(([key]) => key);
  }
  registerSetting(CONFIG_SETTING, "world", () => onChange(load(current)));
  load({});
}
