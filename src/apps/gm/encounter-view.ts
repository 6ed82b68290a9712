import { config } from "../../foundry/config";
import { counted, t } from "../../foundry/i18n";
import { correctsTracker, xpRules } from "../../hosts/pf2e/gm/host";
import { levelLabel } from "../../hosts/pf2e/gm/labels";
import { currentEncounter } from "../../hosts/pf2e/gm/scene";
import { signed } from "../../rules/numbers";
import { additions, price, reachableThreats, wideGap, type Assessment } from "../../rules/pf2e/gm/encounter";
import type { Threat } from "../../rules/pf2e/gm/xp";
import { foeOf, type Group } from "./encounter-roster";
import { optionsOf } from "./tool";

export interface Note {
  readonly text: string;
  readonly tone?: "warning";
}

/** The bar runs half a band past extreme, so that a total beyond it can be seen to be. */
const OVERRUN = 0.5;

export function groupRows(groups: readonly Group[], partyLevel: number | undefined): object[] {
  return groups.map((group) => {
    const kind = t(`gm.encounter.kinds.${group.kind}`);
    const priced = partyLevel === undefined ? undefined : price(foeOf(group), partyLevel, xpRules());
    return {
      ...group,
      label: group.name ?? kind,
      kindLabel: group.name && group.kind !== "creature" ? kind : undefined,
      gap: priced && signed(priced.gap),
      each: priced?.xp,
      total: priced && priced.xp * group.count,
      offTable: priced?.offTable && t(`gm.encounter.offTable.${priced.offTable}`),
    };
  });
}

export function summaryOf(assessment: Assessment): object {
  const { xp, threat, award, budgets, beyondExtreme } = assessment;
  const threats = reachableThreats(assessment);
  // Bands are drawn equally wide, since a large party's moderate band would be too narrow for its name.
  const width = 100 / (threats.length + OVERRUN);
  const edges = [0, ...threats.map((name) => budgets[name]), 2 * budgets.extreme - budgets.severe];
  const band = beyondExtreme ? threats.length : threats.indexOf(threat);
  const [floor = 0, ceiling = 1] = edges.slice(band);
  return {
    xp,
    award,
    threat: t(`gm.threats.${beyondExtreme ? "beyond" : threat}`),
    tone: threat === "extreme" ? "error" : threat === "severe" ? "warning" : "good",
    width,
    filled: Math.min(100, width * (band + (xp - floor) / (ceiling - floor))),
    bands: threats.map((name) => ({
      label: t(`gm.threats.${name}`),
      budget: budgets[name],
      current: name === threat && !beyondExtreme,
    })),
  };
}

/** Until the GM picks a threat to build to, it is moderate or the one already reached. */
export function roomIn(assessment: Assessment, picked: Threat | undefined): object {
  const { xp, budgets, threat, partyLevel } = assessment;
  const threats = reachableThreats(assessment);
  const target = threats.find((name) => name === picked) ?? (xp > budgets.moderate ? threat : "moderate");
  const left = budgets[target] - xp;
  const fitting = additions(left, partyLevel, xpRules());
  const verdict = left < 0 ? "over" : fitting.length > 0 ? "left" : "full";
  return {
    target,
    threats: optionsOf("gm.threats", threats),
    fitting: fitting.map((addition) => ({ ...addition, label: levelLabel(addition.level) })),
    sentence: t(`gm.encounter.room.${verdict}`, { xp: Math.abs(left) }),
  };
}

export function notesOn({ foes, beyondExtreme, xp, budget, partyLevel }: Assessment, givenLevel: number): Note[] {
  const { gapWarning } = config().noLevel;
  const gaps = new Set(xpRules().noLevel ? foes.map((foe) => wideGap(foe, gapWarning)) : []);
  const warnings = [
    beyondExtreme && t("gm.encounter.notes.beyondExtreme", { xp: xp - budget }),
    foes.some(({ offTable }) => offTable === "above") && t("gm.encounter.notes.aboveTable"),
    gaps.has("above") && counted("gm.encounter.notes.farAbove", gapWarning),
    gaps.has("below") && counted("gm.encounter.notes.farBelow", gapWarning),
  ];
  return [
    ...(partyLevel === givenLevel ? [] : [{ text: t("gm.encounter.notes.minusOne") }]),
    ...warnings.flatMap((warning): Note[] => (warning ? [{ text: warning, tone: "warning" }] : [])),
  ];
}

/** Says which foes were counted once for several tokens, until the GM changes their number. */
export function repeatNotes(groups: readonly Group[], repeated: readonly string[]): Note[] {
  const names = repeated.filter((name) => groups.some((group) => group.name === name && group.count === 1));
  return names.length > 0 ? [{ text: t("gm.encounter.notes.linked", { names }), tone: "warning" }] : [];
}

/** Explains any difference between the builder's view of the current combat and the tracker's. */
export function trackerNotes({ xp, threat }: Assessment): Note[] {
  const metrics = currentEncounter()?.analyze();
  if (!metrics) return [];
  const [fighters, members] = [metrics.participants.party.length, metrics.award.recipients.length];
  const differs = !correctsTracker() && (metrics.budget.spent !== xp || metrics.threat !== threat);
  const notes = [
    fighters < members && t("gm.encounter.notes.shared", { members, xp: metrics.award.xp }),
    differs &&
      t("gm.encounter.notes.trackerDiffers", { xp: metrics.budget.spent, threat: t(`gm.threats.${metrics.threat}`) }),
  ];
  return notes.flatMap((note) => (note ? { text: note } : []));
}
