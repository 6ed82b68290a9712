import type { NativeValues } from "../host";
import { pf2e } from "./access";

/** Where the system caches each of its variant settings. Preparation reads only the cache. */
const CACHE_PATHS: Readonly<Record<string, string>> = {
  automaticBonusVariant: "abp",
  freeArchetypeVariant: "fa",
  proficiencyVariant: "pwol.enabled",
  proficiencyUntrainedModifier: "pwol.modifiers.0",
  proficiencyTrainedModifier: "pwol.modifiers.1",
  proficiencyExpertModifier: "pwol.modifiers.2",
  proficiencyMasterModifier: "pwol.modifiers.3",
  proficiencyLegendaryModifier: "pwol.modifiers.4",
};

export function simulateNative(values: NativeValues): () => void {
  const { settings } = pf2e();
  const real = settings.variants;
  const variants = structuredClone(real);
  for (const [key, path] of Object.entries(CACHE_PATHS)) {
    if (key in values) foundry.utils.setProperty(variants, path, values[key]);
  }
  Object.assign(settings, { variants });
  return () => Object.assign(settings, { variants: real });
}
