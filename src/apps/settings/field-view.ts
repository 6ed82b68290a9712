import * as v from "valibot";
import { describeValue, optionLabel, settingKey } from "../../actions/describe-settings";
import { t } from "../../foundry/i18n";
import { isRecord, sameJson } from "../../rules/json";
import { describeCause } from "../../rules/settings/faults";
import { metaOf, type Field } from "../../rules/settings/fields";

/** For `templates/setting-control.hbs`. */
interface ControlView {
  readonly path: string;
  readonly label: string;
  /** `{ toggle: true }`, since Handlebars tests more easily than it compares. */
  readonly is: Record<string, true>;
  readonly value: unknown;
  readonly min?: number;
  readonly max?: number;
  readonly options: { value: string | number; label: string; chosen: boolean }[];
}

/** For `templates/setting.hbs`. */
export interface SettingView {
  readonly path: string;
  readonly label: string;
  readonly hint?: string;
  readonly fault?: string;
  readonly isDefault: boolean;
  readonly control?: ControlView;
  readonly members?: ControlView[];
  readonly table?: { columns: string[]; rows: ControlView[][] };
  readonly editor?: { name: string; summary: string };
}

function controlView(
  field: Field,
  value: unknown,
  path: string,
  key: string,
  label: string,
  inline = true,
): ControlView {
  const { kind = "words", options = [], item, min, max } = metaOf(field);
  const isLines = kind === "list" && !inline && item && metaOf(item).kind === "words";
  return {
    path,
    label,
    is: { [isLines ? "lines" : kind]: true },
    value: Array.isArray(value) ? value.join(isLines ? "\n" : ", ") : value,
    min,
    max,
    options: options.map((option) => ({
      value: option,
      label: optionLabel(key, option),
      chosen: Array.isArray(value) ? value.includes(option) : value === option,
    })),
  };
}

export function settingView(field: Field, value: unknown, at: readonly string[]): SettingView {
  const { kind, fields = {}, editor } = metaOf(field);
  const key = settingKey(at);
  const path = at.join(".");
  const label = t(`${key}.label`);
  const memberLabel = (name: string): string => t(`${key}.fields.${name}.label`);
  const cellLabel = (name: string, row: number): string =>
    t("settings.cell", { column: memberLabel(name), row: row + 1 });
  const placeOf = ({ path: [first, second] = [] }: { path?: readonly { key: unknown }[] }): string => {
    if (kind === "table" && second) return cellLabel(String(second.key), Number(first?.key));
    return kind === "group" && first ? memberLabel(String(first.key)) : label;
  };
  const issue = v.safeParse(field, value, { abortEarly: true }).issues?.[0];
  const view = {
    path,
    label,
    hint: game.i18n.has(`VP.${key}.hint`) ? t(`${key}.hint`) : undefined,
    fault: issue && t("fault.at", { place: placeOf(issue), cause: describeCause(issue) }),
    isDefault: sameJson(value, v.parse(field, undefined)),
  };
  if (editor) return { ...view, isDefault: true, editor: { name: editor, summary: describeValue(field, value, key) } };

  const members = (values: unknown, base: string, labelOf: (name: string) => string): ControlView[] =>
    Object.entries(fields).map(([name, member]) =>
      controlView(member, isRecord(values) && values[name], `${base}.${name}`, `${key}.fields.${name}`, labelOf(name)),
    );
  if (kind === "group") return { ...view, members: members(value, path, memberLabel) };
  if (kind !== "table") return { ...view, control: controlView(field, value, path, key, label, false) };
  const rows = (value as unknown[]).map((row, index) =>
    members(row, `${path}.${index}`, (name) => cellLabel(name, index)),
  );
  return { ...view, table: { columns: Object.keys(fields).map(memberLabel), rows } };
}
