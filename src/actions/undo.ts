import type { HostActor, Update } from "../foundry/documents";
import { t } from "../foundry/i18n";
import { ledgerOfActor } from "../foundry/ledger";
import { append } from "../foundry/ledger-write";
import { announceEntries } from "../hosts/announce";
import { requireReturnable, settlePossessions } from "../hosts/settle";
import { standingsOf, type Guided } from "../hosts/standing";
import { latestSave } from "../rules/progression/draft";
import type { Entry } from "../rules/progression/ledger";
import { refuse } from "../rules/text";
import { changeLedger } from "./save";

/** The entries that an undo would take back: the latest save under a variant in force, or the save named. */
export function undoableEntries(actor: HostActor, standings: readonly Guided[], save?: string): Entry[] {
  return latestSave(ledgerOfActor(actor), (entry) =>
    save ? entry.save === save : standings.some(({ variant }) => variant === entry.variant),
  );
}

/** Refuses if the entries cannot be taken back. Otherwise returns what else must change on the actor. */
export function planUndo(actor: HostActor, standings: readonly Guided[], entries: readonly Entry[]): Update {
  if (entries.length === 0) refuse("undo.nothing");
  const idle = entries.find((entry) => !standings.some(({ variant }) => variant === entry.variant));
  if (idle) refuse("undo.variantOff");
  const isGmRuling = entries.some(({ kind, by }) => kind === "event" && by && game.users.get(by)?.isGM);
  if (isGmRuling && !game.user.isGM) refuse("undo.gmOnly");
  const changes: Update = {};
  for (const standing of standings) {
    const own = entries.filter(({ variant }) => variant === standing.variant);
    if (own.length === 0) continue;
    requireReturnable(
      standing.guide,
      actor,
      own.map(({ id }) => id),
    );
    Object.assign(changes, standing.guide.beforeUndo?.(own, standing));
  }
  return changes;
}

/** Takes back the latest save, or the one named, with its possessions. Its dice stay. */
export function undo(actor: HostActor, save?: string): Promise<void> {
  return changeLedger(actor, async () => {
    const standings = await standingsOf(actor);
    const entries = undoableEntries(actor, standings, save);
    const changes = planUndo(actor, standings, entries);
    const undoing = entries
      .slice(0, 1)
      .map(({ variant, level, spent, save: value }) => ({ variant, level, spent, value }));
    await append(
      actor,
      undoing.map((entry) => ({ ...entry, kind: "undo", choice: "undo" })),
      changes,
    );
    await settlePossessions(actor);
    await announceEntries(actor, entries, { title: t("chat.undone", { name: actor.name }) });
  });
}
