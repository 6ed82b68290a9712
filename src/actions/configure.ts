import { config, CONFIG_SETTING, type RulesNotice } from "../foundry/config";
import { notify } from "../foundry/notify";
import { inTurn } from "../foundry/queue";
import { writableSetting } from "../foundry/setting-write";
import { storeSetting } from "../foundry/settings";
import { isMidCombat, requireGm } from "../foundry/world";
import { asOneChange } from "../hosts/changes";
import { drive, isSuspended, loadNativeSwitches, release } from "../hosts/native";
import { hostOf, runnableVariants } from "../hosts/running";
import { detailOf } from "../hosts/standing";
import { VARIANT_SETTINGS, type Config, type ConfigPatch, type VariantKey } from "../rules/config";
import { sameJson } from "../rules/json";
import { mergePatch, patchedConfig } from "../rules/settings/patch";
import { refuse, text } from "../rules/text";
import { rulesSummary, type RulesSummary } from "./rules-summary";

/** Validates a patch, and adds the values of any native switch that it finds already on. It stores nothing. */
export async function planChange(patch: ConfigPatch): Promise<{ patch: ConfigPatch; next: Config }> {
  const asked = patchedConfig(config(), patch);
  const isSwitchedOn = (key: VariantKey): boolean => config()[key].state === "off" && asked[key].state !== "off";
  const stranger = (Object.keys(VARIANT_SETTINGS) as VariantKey[]).find((key) => isSwitchedOn(key) && !hostOf(key));
  if (stranger) refuse("settings.cannotRun", { variant: text(`${stranger}.name`), system: game.system.id });

  let whole: unknown = patch;
  for (const [variant, native] of await loadNativeSwitches()) {
    if (isSwitchedOn(variant) && hostOf(variant)?.native?.isOn()) whole = mergePatch(native.adopt?.(), whole);
  }
  const details = await Promise.all(runnableVariants().flatMap((key) => (patch[key] ? detailOf(hostOf(key)) : [])));
  for (const detail of details) whole = mergePatch(whole, detail.amend?.(asked) ?? {});
  const next = patchedConfig(config(), whole);
  for (const detail of details) detail.vet?.(next);
  return { patch: whole as ConfigPatch, next };
}

/** Changing an option does not lift a suspension; naming the state does. */
export function drivesNative(variant: VariantKey, patch: ConfigPatch, next: Config): boolean {
  return !!patch[variant] && next[variant].state !== "off" && (!isSuspended(variant) || !!patch[variant].state);
}

/** A notice for the players, if the settings would read differently to them. */
function noticeOf(next: Config): { notice?: RulesNotice } {
  const summaryOf = (settings: Config): RulesSummary =>
    rulesSummary(
      settings,
      runnableVariants().filter((key) => settings[key].state !== "off"),
    );
  const summary = summaryOf(next);
  if (sameJson(summary, summaryOf(config()))) return {};
  return { notice: { id: foundry.utils.randomID(), by: game.user.id, summary } };
}

async function store(asked: ConfigPatch): Promise<void> {
  requireGm();
  writableSetting(CONFIG_SETTING);
  const { patch, next } = await planChange(asked);
  const switches = (await loadNativeSwitches()).filter(([variant]) => patch[variant]);
  for (const [variant, native] of switches) if (drivesNative(variant, patch, next)) await drive(variant, native, next);
  // Read afresh: another GM may have saved while the system's switches were being written.
  const merged = mergePatch(writableSetting(CONFIG_SETTING), patch) as object;
  await storeSetting(CONFIG_SETTING, { ...merged, ...noticeOf(patchedConfig(config(), patch)) });
  for (const [variant, native] of switches) if (next[variant].state === "off") await release(variant, native);
  if (isMidCombat()) notify("warn", text("settings.changedMidCombat"));
}

/** GM only. Merges, validates and saves, and resolves once this client's actors show the change. */
export function configure(patch: ConfigPatch): Promise<void> {
  return inTurn(CONFIG_SETTING, () => asOneChange(store(patch)));
}

/** Switches every variant off, which puts the system's own switches back. Choices and options stay stored. */
export function prepareToDisable(): Promise<void> {
  return configure(Object.fromEntries(runnableVariants().map((variant) => [variant, { state: "off" }])));
}
