import { MODULE_ID } from "./module";
import { storedSetting } from "./settings";

/** The world setting that holds the versions under which the self-check last ran. */
export const CHECKED_SETTING = "checked";

export function runningVersions(): string {
  const { system, version, modules } = game;
  return `Foundry ${version}, ${system.id} ${system.version}, ${MODULE_ID} ${modules.get(MODULE_ID).version}`;
}

export function checkedVersions(): unknown {
  return (storedSetting(CHECKED_SETTING) as { versions?: unknown } | null)?.versions;
}
