import { config } from "../../foundry/config";
import { lingeringSwitches } from "../../hosts/native";
import { hosts, runnableVariants } from "../../hosts/running";

/** For `templates/disabling.hbs`: what disabling the module would leave behind. */
export async function disablingView(): Promise<{ hasNative: boolean; anyOn: boolean; warnings: string[] }> {
  return {
    hasNative: hosts.some((host) => host.native),
    anyOn: runnableVariants().some((variant) => config()[variant].state !== "off"),
    warnings: await lingeringSwitches(runnableVariants()),
  };
}
