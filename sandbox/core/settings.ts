import { generation, worldKey } from "./address";
import { CONFIG } from "./config";
import type { Setting } from "./documents/setting";
import { fail, refuse, refuseDuringPreparation } from "./failures";
import { game, storedSettings } from "./game";
import { Hooks } from "./hooks";
import { deepFreeze, duplicate } from "./objects";

export interface SettingOptions {
  name?: string;
  hint?: string;
  scope?: "world" | "user" | "client";
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  requiresReload?: boolean;
  onChange?(value: never, options: object, userId?: string): unknown;
}

export interface MenuOptions {
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => { render(force: boolean): unknown };
}

type Named<T> = T & { namespace: string; key: string };

const registered = new Map<string, Named<SettingOptions>>();
const clientKey = (id: string): string => `${worldKey}/${game.userId}/${id}`;

function lookUp(id: string): SettingOptions {
  if (id === "core.rollMode" && generation >= 14) refuse("core.rollMode is unreliable on Foundry 14");
  return registered.get(id) ?? refuse(`"${id}" is not a registered game setting`);
}

function findStored(id: string, { scope }: SettingOptions): Setting | undefined {
  const user = scope === "user" ? game.userId : null;
  return storedSettings.find((setting) => setting.key === id && setting.user === user);
}

function cast({ type }: SettingOptions, value: unknown): unknown {
  if (value === null) return value;
  if (type === Number) return Number(value);
  if (type === Boolean) return Boolean(value);
  return type === String ? String(value) : value;
}

/** Runs a setting's `onChange` on this client. */
export function announceSetting(id: string, value: unknown, options: object, userId?: string): void {
  const config = registered.get(id);
  try {
    config?.onChange?.(cast(config, value) as never, options, userId);
  } catch (error) {
    fail(`onChange of ${id} threw`, error);
  }
}

export const settings = {
  settings: registered,
  menus: new Map<string, Named<MenuOptions>>(),

  register(namespace: string, key: string, options: SettingOptions): void {
    if (!options.scope) fail(`The setting ${namespace}.${key} has no scope, so it would be kept per browser`);
    const fallback = deepFreeze(duplicate(options.default ?? null));
    registered.set(`${namespace}.${key}`, { scope: "client", ...options, default: fallback, namespace, key });
  },

  registerMenu(namespace: string, key: string, options: MenuOptions): void {
    settings.menus.set(`${namespace}.${key}`, { ...options, namespace, key });
  },

  /** The result is frozen, because changing it in Foundry would corrupt this client's copy. */
  get(namespace: string, key: string): unknown {
    const id = `${namespace}.${key}`;
    const config = lookUp(id);
    if (config.scope === "client") {
      const json = localStorage.getItem(clientKey(id));
      return json === null ? config.default : cast(config, deepFreeze(JSON.parse(json)));
    }
    const stored = findStored(id, config);
    return stored ? cast(config, stored.value) : config.default;
  },

  async set<T>(namespace: string, key: string, value: T, options: object = {}): Promise<T> {
    const id = `${namespace}.${key}`;
    const config = lookUp(id);
    refuseDuringPreparation(`The setting ${id}`);
    const json = JSON.stringify(value ?? config.default);
    if (config.scope === "client") {
      localStorage.setItem(clientKey(id), json);
      announceSetting(id, settings.get(namespace, key), options);
      Hooks.callAll("clientSettingChanged", id, value, options);
      return value;
    }
    if (!game.ready) refuse(`The setting ${id} was set before the game was ready`);
    const stored = findStored(id, config);
    const user = config.scope === "user" ? game.userId : null;
    if (stored) await stored.update({ value: json }, { ...options });
    else await CONFIG.Setting.documentClass.create({ key: id, user, value: json }, { ...options });
    return value;
  },
};
