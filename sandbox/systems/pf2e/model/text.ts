import { game } from "../../../core";
import { titleCase } from "./slug";

export * from "./slug";

/**
 * The system passes every label through `localize`, plain text included. Published records name system keys that the
 * table has no text for, so those show their last word. Any other unknown key still fails.
 */
export function label(text: string): string {
  if (!/^[A-Z][A-Z\d]+(\.[\w-]+)+$/.test(text)) return text;
  if (text.startsWith("PF2E.") && !game.i18n.has(text)) return titleCase(text.slice(text.lastIndexOf(".") + 1));
  return game.i18n.localize(text);
}

export function signed(value: number): string {
  return value < 0 ? String(value) : `+${value}`;
}
