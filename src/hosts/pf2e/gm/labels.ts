import { t } from "../../../foundry/i18n";
import { signed } from "../../../rules/numbers";
import type { Drift } from "../../../rules/pf2e/gm/treasure";

export function amount(value: number): string {
  return value.toLocaleString(game.i18n.lang, { maximumFractionDigits: 2 });
}

export function gold(value: number): string {
  return t("gm.gp", { amount: amount(value) });
}

export function levelLabel(level: number): string {
  return t("gm.dc.ofLevel", { value: level < 0 ? signed(level) : level });
}

export function describeDrift({ drift, correction }: Drift): string {
  if (drift === null) return t("gm.treasure.drift.none");
  if (correction === 0) return t("gm.treasure.drift.exact");
  const data = { percent: amount(Math.abs(drift)), gp: gold(Math.abs(correction)) };
  return t(`gm.treasure.drift.${correction < 0 ? "over" : "under"}`, data);
}
