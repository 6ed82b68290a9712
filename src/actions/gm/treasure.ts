import * as v from "valibot";
import { t } from "../../foundry/i18n";
import { changeSetting } from "../../foundry/setting-write";
import { requireGm } from "../../foundry/world";
import { TREASURE_SETTING } from "../../hosts/pf2e/gm/host";
import { partyStanding } from "../../hosts/pf2e/gm/party";
import {
  percentField,
  storedEntries,
  treasureLog,
  treasureReport,
  treasureRules,
  type LogEntry,
  type TreasureReport,
} from "../../hosts/pf2e/gm/treasure-log";
import { findsIn, type Find } from "../../hosts/pf2e/gm/valuables";
import { isRecord } from "../../rules/json";
import { characterLevelField, parseArgument, partySizeField } from "../../rules/pf2e/gm/fields";
import { AWARD, toCopper } from "../../rules/pf2e/gm/treasure";
import { levelTreasure, type LevelTreasure } from "../../rules/pf2e/gm/treasure-table";
import { refuse } from "../../rules/text";
import { requirePathfinder } from "./system";

const MOST_ENTRIES = 5000;

function requireAccess(): void {
  requireGm();
  requirePathfinder();
}

const partyLevel = (field: string): number => partyStanding().partyLevel ?? refuse("gm.noParty", { field });

export function treasure(): TreasureReport {
  requireAccess();
  return treasureReport();
}

/** What to hand out during a level, under the variants that are on. */
export function treasurePlan(party: unknown): LevelTreasure {
  requirePathfinder();
  const given = parseArgument({ partyLevel: characterLevelField, partySize: partySizeField }, party);
  return levelTreasure(given.partyLevel, given.partySize, treasureRules());
}

/** `pick` runs in turn with other writes, so that it sees them. */
async function append(pick: () => Omit<LogEntry, "id">[]): Promise<LogEntry[]> {
  let added: LogEntry[] = [];
  await changeSetting(TREASURE_SETTING, (stored) => {
    added = pick().map((award) => ({ ...award, gp: toCopper(award.gp), id: foundry.utils.randomID() }));
    const entries = [...storedEntries(stored), ...added];
    if (entries.length > MOST_ENTRIES) refuse("gm.treasure.full", { most: MOST_ENTRIES });
    return { entries };
  });
  return added;
}

/** Records an amount. No inventory changes. */
export async function logTreasure(award: unknown): Promise<LogEntry[]> {
  requireAccess();
  const { level, ...rest } = parseArgument({ ...AWARD, level: v.optional(AWARD.level) }, award);
  return append(() => [{ ...rest, level: level ?? partyLevel("level") }]);
}

/** What is not in the log yet. A stack that has grown since it was recorded, such as a chest's coins, gives the rest. */
function unrecorded(finds: readonly Find[]): Find[] {
  const recorded = new Map<string | undefined, number>();
  const note = (source: string | undefined, gp: number): unknown =>
    source && recorded.set(source, (recorded.get(source) ?? 0) + gp);
  for (const { source, gp } of treasureLog().entries) note(source, gp);
  return finds.flatMap((find) => {
    const gp = toCopper(find.gp - (recorded.get(find.uuid) ?? 0));
    if (gp <= 0) return [];
    note(find.uuid, gp);
    return { ...find, gp, quantity: Math.ceil(toCopper((find.quantity * gp) / find.gp)) };
  });
}

/** Records items, or all that actors carry, at the party's level. What an actor carries is recorded only once. */
export async function logLoot(...sources: unknown[]): Promise<LogEntry[]> {
  requireAccess();
  const finds = [...new Set(sources.flat())].flatMap(findsIn);
  if (finds.length === 0) refuse("gm.treasure.worthless");
  const level = partyLevel("level");
  return append(() => {
    const fresh = unrecorded(finds);
    if (fresh.length === 0) refuse("gm.treasure.recorded");
    return fresh.map(({ name, quantity, uuid, ...value }) => {
      const note = quantity === 1 ? name : t("gm.treasure.stack", { name, quantity });
      return { ...parseArgument(AWARD, { ...value, level, note }), source: uuid };
    });
  });
}

/** Puts removed entries back, at the end of the log. */
export async function relogTreasure(entries: readonly LogEntry[]): Promise<void> {
  await append(() => [...entries]);
}

export async function unlogTreasure(id: string): Promise<void> {
  requireAccess();
  await changeSetting(TREASURE_SETTING, (stored) => {
    const before = storedEntries(stored);
    const entries = before.filter((entry) => !isRecord(entry) || entry.id !== id);
    return entries.length < before.length ? { entries } : refuse("gm.treasure.noEntry", { id: String(id) });
  });
}

const TRACKING = {
  startLevel: v.nullish(characterLevelField),
  partySize: v.nullish(partySizeField),
  progress: v.nullish(percentField),
};

/** Overrides what is read from the party. Null gives a number back to the party, and one left out stays as it is. */
export async function trackTreasure(overrides: unknown): Promise<void> {
  requireAccess();
  const { progress, ...given } = parseArgument(TRACKING, overrides);
  const changes = {
    ...given,
    progress: typeof progress === "number" ? { level: partyLevel("progress"), percent: progress } : progress,
  };
  await changeSetting(TREASURE_SETTING, () =>
    Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)),
  );
}
