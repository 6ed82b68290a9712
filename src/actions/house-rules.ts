import { config } from "../foundry/config";
import { runnableVariants } from "../hosts/running";
import type { ConfigPatch } from "../rules/config";
import { readRulesFile, requireSmallFile, writeRulesFile } from "../rules/settings/file";
import { presetsFor } from "../rules/settings/presets";
import { refuse } from "../rules/text";
import { configure } from "./configure";
import { previewChange, type ChangePreview } from "./preview-change";

export function exportRules(): string {
  return writeRulesFile(config());
}

/** The file's notes, and its settings for the variants that this system can run. */
export async function patchFromFile(source: File | string): Promise<ConfigPatch> {
  if (typeof source !== "string") {
    if (!(source instanceof Blob)) refuse("houseRules.notRules");
    requireSmallFile(source.size);
  }
  const rules = readRulesFile(typeof source === "string" ? source : await foundry.utils.readTextFromFile(source));
  return { notes: rules.notes, ...Object.fromEntries(runnableVariants().map((variant) => [variant, rules[variant]])) };
}

export async function compareRules(source: File | string): Promise<ChangePreview> {
  return previewChange(await patchFromFile(source));
}

export async function importRules(source: File | string): Promise<void> {
  await configure(await patchFromFile(source));
}

export function presetPatch(name: string): ConfigPatch {
  const presets = presetsFor(runnableVariants());
  return presets.get(name) ?? refuse("houseRules.noPreset", { name: String(name), names: [...presets.keys()] });
}

export function applyPreset(name: string): Promise<void> {
  return configure(presetPatch(name));
}
