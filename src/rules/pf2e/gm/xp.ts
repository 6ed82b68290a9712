import type { NoLevelConfig } from "../no-level/settings";

export const THREATS = ["trivial", "low", "moderate", "severe", "extreme"] as const;
export type Threat = (typeof THREATS)[number];

export interface XpRules extends Pick<NoLevelConfig, "belowTable" | "simpleHazards" | "lowAdjustment"> {
  readonly noLevel: boolean;
}

/** A creature or a hazard. A complex hazard is worth as much as a creature. */
export interface Foe {
  readonly level: number;
  /** A simple hazard. */
  readonly simple?: boolean;
}

export interface Rating {
  readonly xp: number;
  readonly threat: Threat;
  /** The XP that each character earns. */
  readonly award: number;
  /** The budget of that threat. A total past extreme exceeds it. */
  readonly budget: number;
}

/** By the foe's level less the party's, with equal levels in the middle. */
const STANDARD_XP = [10, 15, 20, 30, 40, 60, 80, 120, 160];
const NO_LEVEL_XP = [9, 12, 14, 18, 21, 26, 32, 40, 48, 60, 72, 90, 108, 135, 160];

export function xpTable({ simple }: Foe, rules: XpRules): readonly number[] {
  return rules.noLevel && !(simple && rules.simpleHazards === "standard") ? NO_LEVEL_XP : STANDARD_XP;
}

/** Above the table a foe is worth its top row: nothing is extrapolated. */
export function foeXp(foe: Foe, partyLevel: number, rules: XpRules): number {
  const table = xpTable(foe, rules);
  const top = table.length - 1;
  const row = Math.min(foe.level - partyLevel + top / 2, top);
  const xp = table[rules.belowTable === "zero" ? row : Math.max(row, 0)] ?? 0;
  return foe.simple ? Math.round(xp / 5) : xp;
}

export function threatBudget(threat: Threat, partySize: number, { lowAdjustment }: XpRules): number {
  if (threat === "low") return 60 + (partySize - 4) * lowAdjustment;
  return partySize * { trivial: 10, moderate: 20, severe: 30, extreme: 40 }[threat];
}

/** What each character earns: the encounter's worth to a party of four. */
export function awardFor(xp: number, partySize: number): number {
  return Math.floor((xp * 4) / partySize);
}

export function rate(foes: readonly Foe[], partyLevel: number, partySize: number, rules: XpRules): Rating {
  const xp = foes.reduce((total, foe) => total + foeXp(foe, partyLevel, rules), 0);
  const threat = THREATS.find((name) => xp <= threatBudget(name, partySize, rules)) ?? "extreme";
  return { xp, threat, award: awardFor(xp, partySize), budget: threatBudget(threat, partySize, rules) };
}
