import { Refusal, type Label, type TextData } from "../rules/text";

/** The sentence at `VP.<key>`, as plain text. Escape it before it goes into HTML. */
export function t(key: string, data?: TextData): string {
  if (!data) return game.i18n.localize(`VP.${key}`);
  const values = Object.entries(data).map(([name, value]) => [
    name,
    Array.isArray(value) ? game.i18n.getListFormatter().format(value.map(say)) : say(value as Label | number),
  ]);
  return game.i18n.format(`VP.${key}`, Object.fromEntries(values) as Record<string, string>);
}

export function say(label: Label | number): string {
  return typeof label === "object" ? t(label.key, label.data) : String(label);
}

/** The sentence at `VP.<key>.one` or `VP.<key>.other`, with `{count}`. */
export function counted(key: string, count: number, data?: TextData): string {
  return t(`${key}.${count === 1 ? "one" : "other"}`, { count, ...data });
}

export function explain(error: unknown): string {
  if (error instanceof Refusal) return say(error.reason);
  return error instanceof Error ? error.message : String(error);
}

export function escapeHtml(plain: string): string {
  return Handlebars.escapeExpression(plain);
}
