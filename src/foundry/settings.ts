import { announce } from "./hooks";
import { CHANGED_HOOK, MODULE_ID } from "./module";

/** Settings by name, since their values are parsed on every read and a system's are not in Foundry's types. */
interface SettingStore {
  register(namespace: string, key: string, options: object): void;
  registerMenu(namespace: string, key: string, options: object): void;
  get(namespace: string, key: string): unknown;
  set(namespace: string, key: string, value: unknown): Promise<unknown>;
}

export const settingStore = (): SettingStore => game.settings as unknown as SettingStore;

/** Call it during `init`. A change fires the module's `changed` hook with the key. */
export function registerSetting(key: string, scope: "world" | "user" = "world", onChange?: () => void): void {
  settingStore().register(MODULE_ID, key, {
    scope,
    config: false,
    type: Object,
    default: {},
    onChange: () => {
      onChange?.();
      announce(CHANGED_HOOK, key);
    },
  });
}

/** Unparsed, and not to be changed in place. */
export function storedSetting(key: string): unknown {
  return settingStore().get(MODULE_ID, key);
}

export function storeSetting(key: string, value: object): Promise<unknown> {
  return settingStore().set(MODULE_ID, key, value);
}
