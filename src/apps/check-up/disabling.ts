import { config } from "../../foundry/config";
import { t } from "../../foundry/i18n";
import { loadNativeSwitches, outlastsOurs } from "../../hosts/native";
import { runnableVariants } from "../../hosts/running";
import { text } from "../../rules/text";

/** For `templates/disabling.hbs`: what disabling the module would leave behind. */
export async function disablingView(): Promise<{ hasNative: boolean; anyOn: boolean; warnings: string[] }> {
  const switches = await loadNativeSwitches();
  return {
    hasNative: switches.length > 0,
    anyOn: runnableVariants().some((variant) => config()[variant].state !== "off"),
    warnings: switches
      .filter(([variant, native]) => outlastsOurs(variant, native))
      .map(([variant]) => t("settings.nativeStays", { variant: text(`${variant}.name`) })),
  };
}
