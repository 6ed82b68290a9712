import * as v from "valibot";
import { config } from "../../../foundry/config";
import { storedSetting } from "../../../foundry/settings";
import { isRecord } from "../../../rules/json";
import { characterLevelField, partySizeField, wholeNumber } from "../../../rules/pf2e/gm/fields";
import { AWARD, treasureDrift, type Campaign, type Drift } from "../../../rules/pf2e/gm/treasure";
import type { TreasureRules } from "../../../rules/pf2e/gm/treasure-table";
import { refuse } from "../../../rules/text";
import { inForce } from "../../running";
import { TREASURE_SETTING } from "./host";
import { partyStanding } from "./party";

export const percentField = wholeNumber(0, 100);

const entrySchema = v.object({ ...AWARD, id: v.string(), source: v.optional(v.string()) });
export type LogEntry = v.InferOutput<typeof entrySchema>;

/** The GM's overrides. Null means that the party's own number is used. */
const trackingSchema = v.object({
  startLevel: v.fallback(v.nullable(characterLevelField), null),
  partySize: v.fallback(v.nullable(partySizeField), null),
  /** It lapses when the party leaves that level. */
  progress: v.fallback(v.nullable(v.object({ level: characterLevelField, percent: percentField })), null),
});

export interface TreasureLog extends v.InferOutput<typeof trackingSchema> {
  readonly entries: LogEntry[];
  /** Stored entries that cannot be parsed. They are kept, and not counted. */
  readonly unreadable: number;
}

export function storedEntries({ entries }: Record<string, unknown>): unknown[] {
  return entries === undefined ? [] : [entries].flat();
}

export function treasureLog(): TreasureLog {
  const given = storedSetting(TREASURE_SETTING);
  const stored = isRecord(given) ? given : {};
  const parsed = storedEntries(stored).map((entry) => v.safeParse(entrySchema, entry));
  const entries = parsed.flatMap((result) => (result.success ? result.output : []));
  return { ...v.parse(trackingSchema, stored), entries, unreadable: parsed.length - entries.length };
}

export function treasureRules(): TreasureRules {
  const { abp, levelZero, noLevel } = config();
  return {
    plan: inForce("abp") ? abp.treasure : "full",
    currencyShare: levelZero.currencyShare,
    driftThreshold: noLevel.driftThreshold,
  };
}

export interface TreasureReport extends Drift, Omit<Campaign, "awards"> {
  readonly entries: LogEntry[];
}

/** Tracking starts at the level of the earliest award, unless the GM has named another. */
export function treasureReport(): TreasureReport {
  const { entries, ...log } = treasureLog();
  const standing = partyStanding();
  const partyLevel = standing.partyLevel ?? refuse("gm.noParty", { field: "partyLevel" });
  const campaign = {
    partyLevel,
    partySize: log.partySize ?? standing.partySize ?? 1,
    startLevel: log.startLevel ?? entries.reduce((lowest, { level }) => Math.min(lowest, level), partyLevel),
    progress: log.progress?.level === partyLevel ? log.progress.percent / 100 : standing.progress,
  };
  return { ...campaign, ...treasureDrift({ ...campaign, awards: entries }, treasureRules()), entries };
}
