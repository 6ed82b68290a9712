import { withConfig } from "../foundry/config";
import type { Config, VariantKey } from "../rules/config";
import type { NativeSwitch, NativeValues } from "./host";
import { loadNativeSwitches } from "./native";

export type Simulator = <Result>(settings: Config, task: () => Result) => Result;

/**
 * Runs synchronous tasks as if other settings were saved. It writes nothing.
 * `valuesFor` says what each of the system's own switches is to hold meanwhile.
 */
export async function loadSimulator(
  valuesFor: (variant: VariantKey, native: NativeSwitch, settings: Config) => NativeValues,
): Promise<Simulator> {
  const switches = await loadNativeSwitches();
  return (settings, task) => {
    const restores = switches.map(([variant, native]) => native.simulate(valuesFor(variant, native, settings)));
    try {
      return withConfig(settings, task);
    } finally {
      for (const restore of restores.reverse()) restore();
    }
  };
}
