import { t } from "../../../foundry/i18n";
import { signed } from "../../../rules/numbers";
import type { Conversion } from "../../../rules/pf2e/no-level/convert";
import type { Mention } from "../../../rules/pf2e/no-level/text/mention";

type Printed = Pick<Mention, "measure" | "printed">;

export function shown({ measure }: Printed, value: number): string {
  return measure === "modifier" ? signed(value) : String(value);
}

/** "Printed 26, less level 9: 17." */
export function explainConversion(number: Printed, { value, reading, addedBySystem }: Conversion): string {
  const data = { printed: shown(number, number.printed), value: shown(number, value) };
  if (reading === "simple" && addedBySystem)
    return t(`noLevel.explain.${addedBySystem > 0 ? "simpleElite" : "simpleWeak"}`, data);
  if (typeof reading === "string") return t(`noLevel.explain.${reading}`, data);
  const { level, adjustment } = reading;
  return t(`noLevel.explain.${adjustment > 0 ? "elite" : adjustment < 0 ? "weak" : "level"}`, { ...data, level });
}
