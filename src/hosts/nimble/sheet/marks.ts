import { t } from "../../../foundry/i18n";
import { FLAWED, SAVANT, UNTRAINED } from "../../../rules/nimble/tiers";
import { range } from "../../../rules/numbers";
import type { Breakdown } from "../breakdown";
import { node } from "../page";
import { namedShares, plainFormula, tierLabel } from "../rolls/terms";

const icon = (name: string): HTMLElement => node("i", `fa-solid fa-${name}`);

/** The tier and every share of the bonus, as a sentence. */
export function describeTier(parts: Breakdown): string {
  const formula = plainFormula(parts.terms);
  return t("nimbleSheet.tooltip", { tier: tierLabel(parts), formula, shares: namedShares(parts).join(", ") });
}

/**
 * One corner of a box for each tier: filled when it is the hero's own, a ring when it is borrowed or flexible.
 * It holds no text, so the skill's name still reads as the system wrote it.
 */
export function tierMark(parts: Breakdown): HTMLElement {
  const { rank, permanentRank, mentor, flexible } = parts;
  const pips = range(1, Math.max(SAVANT, rank)).map((step) =>
    node("span", `vp-pip ${step <= permanentRank ? "vp-pip-own" : step <= rank ? "vp-pip-lent" : ""}`),
  );
  const mark = node("span", "vp-tier-mark");
  if (permanentRank === FLAWED) mark.append(icon("xmark"));
  if (permanentRank !== FLAWED || rank > UNTRAINED) mark.append(node("span", "vp-pips", ...pips));
  if (flexible) mark.append(icon(flexible === "active" ? "masks-theater" : "pause"));
  if (mentor) mark.append(icon("graduation-cap"));
  mark.role = "img";
  mark.ariaLabel = mark.dataset.tooltipText = describeTier(parts);
  mark.dataset.rank = String(rank);
  return mark;
}
