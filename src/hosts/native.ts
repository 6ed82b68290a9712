import { config } from "../foundry/config";
import { changeSetting } from "../foundry/setting-write";
import { settingStore, storedSetting } from "../foundry/settings";
import type { Config, VariantKey } from "../rules/config";
import { isRecord } from "../rules/json";
import type { NativeSwitch, NativeValues } from "./host";
import { hostOf, NATIVE_SETTING } from "./running";

function nativeValue(key: string): unknown {
  return settingStore().get(game.system.id, key);
}

/** The system's settings as they were before the variant was switched on. */
export function foundValues(variant: VariantKey): NativeValues {
  const stored = storedSetting(NATIVE_SETTING);
  const found = isRecord(stored) && stored[variant];
  return isRecord(found) ? found : {};
}

/** Ours is on, but the system's own switch was turned off elsewhere. */
export function isSuspended(variant: VariantKey): boolean {
  return config()[variant].state !== "off" && hostOf(variant)?.native?.isOn() === false;
}

export function differingKeys(values: NativeValues): string[] {
  return Object.keys(values).filter((key) => nativeValue(key) !== values[key]);
}

async function write(values: NativeValues): Promise<void> {
  for (const key of differingKeys(values)) await settingStore().set(game.system.id, key, values[key]);
}

/** Sets the system's switch to match ours, noting first how it was found. */
export async function drive(variant: VariantKey, native: NativeSwitch, settings: Config): Promise<void> {
  const wanted = native.wanted(settings);
  if (Object.keys(foundValues(variant)).length === 0) {
    const found = Object.fromEntries(Object.keys(wanted).map((key) => [key, nativeValue(key)]));
    await changeSetting(NATIVE_SETTING, () => ({ [variant]: found }));
  }
  await write(wanted);
}

/** Puts the system's switch back as it was found. One that has been turned off since stays off. */
export async function release(variant: VariantKey, native: NativeSwitch): Promise<void> {
  const ours = native.wanted(config());
  const found = Object.entries(foundValues(variant)).filter(([key]) => Object.hasOwn(ours, key));
  if (found.length === 0) return;
  // The switch itself is the last key, and is written last for the system's refresh to see the other values.
  await write(Object.fromEntries(hostOf(variant)?.native?.isOn() ? found : found.slice(0, -1)));
  await changeSetting(NATIVE_SETTING, () => ({ [variant]: {} }));
}
