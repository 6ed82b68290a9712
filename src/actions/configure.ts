import { config, CONFIG_SETTING } from "../foundry/config";
import { inTurn } from "../foundry/queue";
import { writableSetting } from "../foundry/setting-write";
import { storeSetting } from "../foundry/settings";
import { requireGm } from "../foundry/world";
import { asOneChange } from "../hosts/changes";
import type { NativeSwitch } from "../hosts/host";
import { drive, isSuspended, release } from "../hosts/native";
import { hostOf, runnableVariants } from "../hosts/running";
import { detailOf } from "../hosts/standing";
import { VARIANT_SETTINGS, type Config, type ConfigPatch, type VariantKey } from "../rules/config";
import { mergePatch, patchedConfig } from "../rules/settings/patch";
import { refuse, text } from "../rules/text";

async function nativeSwitches(): Promise<[VariantKey, NativeSwitch][]> {
  const switches: [VariantKey, NativeSwitch][] = [];
  for (const variant of runnableVariants().filter((key) => hostOf(key)?.native)) {
    const { native } = await detailOf(hostOf(variant));
    if (native) switches.push([variant, native]);
  }
  return switches;
}

/** Validates a patch, and adds the values of any native switch that it finds already on. It stores nothing. */
export async function planChange(patch: ConfigPatch): Promise<{ patch: ConfigPatch; next: Config }> {
  const asked = patchedConfig(config(), patch);
  const isSwitchedOn = (key: VariantKey): boolean => config()[key].state === "off" && asked[key].state !== "off";
  const stranger = (Object.keys(VARIANT_SETTINGS) as VariantKey[]).find((key) => isSwitchedOn(key) && !hostOf(key));
  if (stranger) refuse("settings.cannotRun", { variant: text(`${stranger}.name`), system: game.system.id });

  let whole: unknown = patch;
  for (const [variant, native] of await nativeSwitches()) {
    if (isSwitchedOn(variant) && hostOf(variant)?.native?.isOn()) whole = mergePatch(native.adopt?.(), whole);
  }
  return { patch: whole as ConfigPatch, next: patchedConfig(config(), whole) };
}

async function store(asked: ConfigPatch): Promise<void> {
  requireGm();
  const stored = writableSetting(CONFIG_SETTING);
  const { patch, next } = await planChange(asked);
  const switches = (await nativeSwitches()).filter(([variant]) => patch[variant]);
  for (const [variant, native] of switches) {
    // Changing an option does not lift a suspension; naming the state does.
    const isDriven = next[variant].state !== "off" && (!isSuspended(variant) || patch[variant]?.state);
    if (isDriven) await drive(variant, native, next);
  }
  await storeSetting(CONFIG_SETTING, mergePatch(stored, patch) as object);
  for (const [variant, native] of switches) if (next[variant].state === "off") await release(variant, native);
}

/** GM only. Merges, validates and saves, and resolves once this client's actors show the change. */
export function configure(patch: ConfigPatch): Promise<void> {
  return inTurn(CONFIG_SETTING, () => asOneChange(store(patch)));
}

/** Switches every variant off, which puts the system's own switches back. Choices and options stay stored. */
export function prepareToDisable(): Promise<void> {
  return configure(Object.fromEntries(runnableVariants().map((variant) => [variant, { state: "off" }])));
}
