import { settingStore } from "../../foundry/settings";

/** Another module's setting, or nothing if that module is off or this release of it has no such setting. */
export function moduleSetting(module: string, key: string): unknown {
  if (!game.modules.get(module)?.active) return undefined;
  try {
    return settingStore().get(module, key);
  } catch {
    return undefined;
  }
}
