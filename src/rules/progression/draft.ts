import type { Json } from "../json";
import { text, type Text } from "../text";
import type { Facts, Replay, Rules } from "./choice";
import { isUndoable, ledgerOf, type Entry, type Ledger } from "./ledger";
import { replay } from "./replay";

export interface Answer {
  readonly id: string;
  readonly value: Json;
}

export interface Tried<State = unknown> {
  readonly replay: Replay<State>;
  /** What a save of the answers that stand would store. Their ids and `save` are provisional. */
  readonly entries: readonly Entry[];
  /** Why an answer cannot stand, by its choice's id. An id that these rules never ask is in neither list. */
  readonly refusals: ReadonlyMap<string, Text>;
}

export const DRAFT = "draft";

export function nextOrder(ledger: Ledger): number {
  return (ledger.entries.at(-1)?.order ?? 0) + 1;
}

/**
 * Replays a ledger as if the answers had been saved. They may come in any order.
 * `changeable` names choices whose valid answer may be replaced although the rules do not call them revisable.
 */
export function tryAnswers<Config, F extends Facts, State>(
  rules: Rules<Config, F, State>,
  config: Config,
  facts: F,
  ledger: Ledger,
  answers: readonly Answer[],
  changeable: readonly string[] = [],
): Tried<State> {
  const before = replay(rules, config, facts, ledger);
  const refusals = new Map<string, Text>();
  const drafted = new Set(answers.map((answer) => answer.id));
  for (const { choice, entry } of before.steps) {
    const settled = entry && !choice.revisable && !changeable.includes(choice.id);
    if (settled && drafted.has(choice.id)) refusals.set(choice.id, text("choice.alreadyMade"));
  }

  const provisional = answers
    .filter(({ id }) => !refusals.has(id))
    .map(({ id, value }, index): Entry => {
      const earlier = ledger.live.filter((entry) => entry.kind === "answer" && entry.choice === id);
      return {
        id: `${DRAFT}${index}`,
        kind: "answer",
        variant: rules.variant,
        choice: id,
        value,
        save: DRAFT,
        order: nextOrder(ledger) + index,
        level: facts.level,
        spent: facts.level,
        ...(earlier.length > 0 && { replaces: earlier.map((entry) => entry.id) }),
      };
    });
  const after = replay(rules, config, facts, ledgerOf([...ledger.entries, ...provisional]));

  const entries: Entry[] = [];
  for (const { choice, entry, refused } of after.steps) {
    if (refused?.entry.save === DRAFT) refusals.set(choice.id, refused.reason);
    if (entry?.save !== DRAFT) continue;
    const inputs = { ...choice.inputs, ...choice.options.find(({ value }) => value === entry.value)?.inputs };
    entries.push({ ...entry, level: choice.level, ...(Object.keys(inputs).length > 0 && { inputs }) });
  }
  const problems = after.problems.filter(({ entry, kind }) => entry?.save !== DRAFT || kind !== "suspended");
  const broken = brokenAnswer(before, after);
  if (broken) for (const entry of entries) refusals.set(entry.choice, broken);
  return { replay: { ...after, problems }, entries: broken ? [] : entries.sort((a, b) => a.order - b.order), refusals };
}

/** A new answer may not cost the character one that stands today. */
function brokenAnswer(before: Replay, after: Replay): Text | undefined {
  const standing = new Set(before.steps.map((step) => step.entry?.id));
  const broken = after.steps.find(({ refused }) => refused && standing.has(refused.entry.id));
  return broken && text("choice.breaksLater", { level: broken.choice.level, label: broken.choice.label });
}

/** The answers and events of the latest save that can still be taken back. */
export function latestSave(ledger: Ledger, counts: (entry: Entry) => boolean = () => true): Entry[] {
  const standing = ledger.entries.filter((entry) => isUndoable(entry) && !ledger.undone.has(entry.save));
  const save = standing.findLast(counts)?.save;
  return standing.filter((entry) => entry.save === save);
}
