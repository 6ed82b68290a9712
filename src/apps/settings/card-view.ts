import { config } from "../../foundry/config";
import { t } from "../../foundry/i18n";
import { isSuspended } from "../../hosts/native";
import { hostOf } from "../../hosts/running";
import { VARIANT_SETTINGS, type Config, type VariantKey } from "../../rules/config";
import { metaOf, type FieldMeta } from "../../rules/settings/fields";
import { offeredWindows } from "../open";
import { settingView, type SettingView } from "./field-view";

const STATES = ["off", "trial", "on"] as const;
const SECTIONS = ["ruling", "house", "table"] as const;

/** One variant's card. Its options show once it is switched on, so that the first screen stays short. */
export function cardView(variant: VariantKey, values: Config): object {
  const edited: Record<string, unknown> = values[variant];
  const isOn = edited.state !== "off";
  const fields = Object.entries(metaOf(VARIANT_SETTINGS[variant]).fields ?? {}).filter(([name]) => name !== "state");
  const settingsIn = (section: FieldMeta["section"]): SettingView[] =>
    fields
      .filter(([, field]) => isOn && metaOf(field).section === section)
      .map(([name, field]) => settingView(field, edited[name], [variant, name]));
  return {
    variant,
    name: t(`${variant}.name`),
    purpose: t(`${variant}.purpose`),
    warning: isOn && game.i18n.has(`VP.${variant}.warning`) && t(`${variant}.warning`),
    isOn,
    suspended: isSuspended(variant),
    nativeAlone: config()[variant].state === "off" && hostOf(variant)?.native?.isOn(),
    states: STATES.map((state) => ({
      state,
      label: t(`settings.state.options.${state}`),
      chosen: edited.state === state,
    })),
    main: settingsIn(undefined),
    sections: SECTIONS.map((section) => {
      const settings = settingsIn(section);
      return {
        section,
        title: t(`settings.sections.${section}.title`),
        hint: t(`settings.sections.${section}.hint`),
        changed: settings.filter(({ isDefault }) => !isDefault).length,
        settings,
      };
    }).filter(({ settings }) => settings.length > 0),
    tools: offeredWindows().filter((tool) => tool.variant === variant),
  };
}
