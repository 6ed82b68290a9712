import { planUndo, undoableEntries } from "../../actions/undo";
import type { HostActor } from "../../foundry/documents";
import { explain, say } from "../../foundry/i18n";
import { ledgerOfActor } from "../../foundry/ledger";
import type { Guided } from "../../hosts/standing";
import { range, TOP_LEVEL } from "../../rules/numbers";
import type { Entry } from "../../rules/progression/ledger";

export interface RoadStop {
  readonly level: number;
  readonly gains: string[];
  readonly asks: string[];
  readonly current: boolean;
  readonly reached: boolean;
}

export function levelOf(standings: readonly Guided[]): number {
  return Math.max(0, ...standings.map(({ facts }) => facts.level));
}

/** Every level to 20 that gives or asks anything, and the character's own. */
export function road(standings: readonly Guided[]): RoadStop[] {
  const own = levelOf(standings);
  return range(0, TOP_LEVEL)
    .map((level) => ({
      level,
      gains: standings.flatMap((standing) => standing.guide.gains(level, standing).map(say)),
      asks: standings.flatMap((standing) => standing.guide.asks(level, standing).map(say)),
      current: level === own,
      reached: level <= own,
    }))
    .filter(({ gains, asks, current }) => current || gains.length + asks.length > 0);
}

export interface PastSave {
  readonly when: string | undefined;
  readonly by: string | undefined;
  readonly lines: { text: string; status?: "undone" | "replaced" | "dormant" }[];
  readonly undo?: { refusal?: string };
}

function undoState(actor: HostActor, standings: readonly Guided[], entries: readonly Entry[]): PastSave["undo"] {
  try {
    planUndo(actor, standings, entries);
    return {};
  } catch (error) {
    return { refusal: explain(error) };
  }
}

/** The saves under the variants in force, latest first. */
export function history(actor: HostActor, standings: readonly Guided[]): PastSave[] {
  const { entries, live, undone } = ledgerOfActor(actor);
  const undoable = undoableEntries(actor, standings);
  const standingEntries = new Set(live);
  const dates = new Intl.DateTimeFormat(game.i18n.lang, { dateStyle: "medium", timeStyle: "short" });
  const saves = new Map<string, PastSave>();
  for (const entry of entries) {
    const standing = standings.find(({ variant }) => variant === entry.variant);
    if (!standing || entry.kind === "mark" || entry.kind === "undo") continue;
    const save = saves.get(entry.save) ?? {
      when: entry.at && Number.isFinite(new Date(entry.at).getTime()) ? dates.format(entry.at) : undefined,
      by: entry.by && game.users.get(entry.by)?.name,
      lines: [],
      undo: entry.save === undoable[0]?.save ? undoState(actor, standings, undoable) : undefined,
    };
    const isDormant = entry.spent > standing.facts.level && !standing.saved.steps.some((step) => step.entry === entry);
    const gone = undone.has(entry.save) ? "undone" : "replaced";
    const status = standingEntries.has(entry) ? (isDormant && entry.kind === "answer" ? "dormant" : undefined) : gone;
    save.lines.push({ text: say(standing.guide.describe(entry, standing)), status });
    saves.set(entry.save, save);
  }
  return [...saves.values()].reverse();
}
