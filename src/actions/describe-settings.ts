import { t } from "../foundry/i18n";
import { isRecord } from "../rules/json";
import { metaOf, type Field } from "../rules/settings/fields";
import type { SettingChange } from "../rules/settings/patch";

const SPELLED_OUT = 6;

/** Where a setting's strings are, from its path: `["abp", "propertyRunes"]`. */
export function settingKey([variant = "", name]: readonly string[]): string {
  if (!name) return `settings.${variant}`;
  return name === "state" ? "settings.state" : `${variant}.settings.${name}`;
}

/** An option's name. A number may stand for itself. */
export function optionLabel(key: string, option: string | number): string {
  const optionKey = `${key}.options.${option}`;
  return typeof option === "number" && !game.i18n.has(`VP.${optionKey}`) ? String(option) : t(optionKey);
}

/** A setting's value in a few words. A long list or table is only counted. */
export function describeValue(field: Field, value: unknown, key: string): string {
  const { kind, fields = {}, item, editor } = metaOf(field);
  const members = (row: unknown): string[] =>
    Object.entries(fields).map(([name, member]) => {
      const memberKey = `${key}.fields.${name}`;
      return `${t(`${memberKey}.label`)}: ${describeValue(member, isRecord(row) && row[name], memberKey)}`;
    });
  if (Array.isArray(value)) {
    if (value.length === 0) return t("settings.none");
    const isLong = value.length > SPELLED_OUT || (editor && kind !== "list");
    if (isLong) return t("settings.entries", { count: value.length });
    if (kind === "table") return value.map((row) => members(row).join(", ")).join("; ");
    return value.map((one: string) => (item ? describeValue(item, one, key) : optionLabel(key, one))).join(", ");
  }
  if (isRecord(value)) return editor ? t("settings.own") : members(value).join(", ");
  if (kind === "toggle") return t(value ? "settings.yes" : "settings.no");
  if (kind === "pick") return optionLabel(key, value as string);
  return value === "" ? t("settings.none") : String(value);
}

export interface Difference {
  /** "abp.propertyRunes" */
  readonly path: string;
  readonly label: string;
  readonly from: string;
  readonly to: string;
}

export function describeChange({ path, field, from, to }: SettingChange): Difference {
  const key = settingKey(path);
  const [before = "", after = ""] = [from, to].map((value) => describeValue(field, value, key));
  return {
    path: path.join("."),
    label: t(path[1] === "state" ? `${path[0]}.name` : `${key}.label`),
    from: before,
    to: after === before ? t("settings.edited") : after,
  };
}
