import { rollEach, type Rolled } from "../foundry/dice";
import type { HostActor, Update } from "../foundry/documents";
import { append, requireWritableLedger, type NewEntry } from "../foundry/ledger-write";
import { inTurn } from "../foundry/queue";
import { requireActor } from "../foundry/world";
import { announceSave } from "../hosts/announce";
import { requireReturnable, settlePossessions, ungivenPossessions } from "../hosts/settle";
import { standingsOf } from "../hosts/standing";
import type { Json } from "../rules/json";
import type { Answer } from "../rules/progression/draft";
import type { Entry } from "../rules/progression/ledger";
import { parseAnswers, requireLegal, tryDraft, type DraftOptions } from "./draft";

/** Runs a change to an actor's ledger after any that this client has already begun. */
export async function changeLedger<Result>(actor: HostActor, change: () => Promise<Result>): Promise<Result> {
  requireActor(actor);
  return inTurn(actor.uuid, () => {
    requireWritableLedger(actor);
    return change();
  });
}

/** Stores the answers in one write, or refuses and stores nothing. Dice are rolled, stored and only then shown. */
export function save(
  actor: HostActor,
  answers: readonly Answer[],
  { changeable }: Pick<DraftOptions, "changeable"> = {},
): Promise<void> {
  return changeLedger(actor, async () => {
    const draft = await tryDraft(actor, parseAnswers(answers), { changeable });
    requireLegal(draft);
    const standings = draft.standings.filter(({ entries, rolls }) => entries.length + rolls.length > 0);
    if (standings.length === 0) return;

    const changes: Update = {};
    for (const standing of standings) {
      const { guide, entries } = standing;
      requireReturnable(
        guide,
        actor,
        entries.flatMap((entry) => entry.replaces ?? []),
      );
      Object.assign(changes, guide.beforeSave?.(entries, standing));
      for (const possession of ungivenPossessions(guide, standing)) await possession.prepare(actor);
    }

    const entries: NewEntry[] = standings.flatMap((standing) => standing.entries);
    const dice: Rolled[] = [];
    for (const { variant, facts, rolls } of standings) {
      for (const { id, level, inputs, dice: formulas = [] } of rolls) {
        const rolled = await rollEach(formulas);
        dice.push(...rolled);
        const value = rolled.map(({ total }) => total);
        entries.push({ kind: "roll", variant, choice: id, value, level, spent: facts.level, inputs });
      }
    }
    const stored = await append(actor, entries, changes);
    await announceSave(actor, stored, { rolls: dice });
    await settlePossessions(actor);
  });
}

export function choose(actor: HostActor, id: string, value: Json): Promise<void> {
  return save(actor, [{ id, value }]);
}

export interface Recording {
  readonly entries: readonly NewEntry[];
  /** Written to the actor in the same update. */
  readonly changes?: Update;
  /** The title of a chat card that describes the entries. Without one, nothing is posted. */
  readonly title?: string;
}

/**
 * Appends entries that no pending choice asks for, such as an event or a retrained answer, as one save.
 * `plan` checks the request against the ledger as it is by then, and refuses or says what to write.
 */
export function record(actor: HostActor, plan: () => Recording | Promise<Recording>): Promise<Entry[]> {
  return changeLedger(actor, async () => {
    const { entries, changes, title } = await plan();
    if (entries.length === 0) return [];
    const replaced = entries.flatMap((entry) => entry.replaces ?? []);
    for (const { guide } of await standingsOf(actor)) requireReturnable(guide, actor, replaced);
    const stored = await append(actor, entries, changes);
    if (title) await announceSave(actor, stored, { title });
    await settlePossessions(actor);
    return stored;
  });
}
