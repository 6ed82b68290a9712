import { config } from "../foundry/config";
import { t } from "../foundry/i18n";
import { changeSetting } from "../foundry/setting-write";
import { settingStore, storedSetting } from "../foundry/settings";
import type { Config, VariantKey } from "../rules/config";
import { isRecord } from "../rules/json";
import { text } from "../rules/text";
import type { NativeSwitch, NativeValues } from "./host";
import { hostOf, NATIVE_SETTING, runnableVariants } from "./running";
import { detailOf } from "./standing";

export async function loadNativeSwitches(): Promise<[VariantKey, NativeSwitch][]> {
  const switches: [VariantKey, NativeSwitch][] = [];
  for (const variant of runnableVariants().filter((key) => hostOf(key)?.native)) {
    const { native } = await detailOf(hostOf(variant));
    if (native) switches.push([variant, native]);
  }
  return switches;
}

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

/** What switching ours off would write: the values as they were found, but a switch turned off since stays off. */
export function restoredValues(variant: VariantKey, native: NativeSwitch): NativeValues {
  const found = foundValues(variant);
  const isOn = hostOf(variant)?.native?.isOn();
  const keys = Object.keys(native.wanted(config())).filter((key) => key in found && (isOn || !(key in native.off)));
  return Object.fromEntries(keys.map((key) => [key, found[key]]));
}

export async function release(variant: VariantKey, native: NativeSwitch): Promise<void> {
  if (Object.keys(foundValues(variant)).length === 0) return;
  await write(restoredValues(variant, native));
  await changeSetting(NATIVE_SETTING, () => ({ [variant]: {} }));
}

/** Whether the system's own switch would be on with ours off. */
function outlastsOurs(variant: VariantKey, native: NativeSwitch): boolean {
  const restored = restoredValues(variant, native);
  return Object.entries(native.off).some(([key, off]) => (restored[key] ?? nativeValue(key)) !== off);
}

/** A warning for each of these variants whose native switch would stay on after ours goes off. */
export async function lingeringSwitches(variants: readonly VariantKey[]): Promise<string[]> {
  return (await loadNativeSwitches())
    .filter(([variant, native]) => variants.includes(variant) && outlastsOurs(variant, native))
    .map(([variant]) => t("settings.nativeStays", { variant: text(`${variant}.name`) }));
}
