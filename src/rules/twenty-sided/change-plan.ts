import type { Json } from "../json";
import type { Replay, Step } from "../progression/choice";
import { nextOrder } from "../progression/draft";
import { ledgerOf, type Entry, type Ledger } from "../progression/ledger";
import { replay } from "../progression/replay";
import { Refusal, type Label, type Text } from "../text";
import type { TwentySidedFacts, TwentySidedState } from "./build";
import { keptNumber, say, VARIANT } from "./journey";
import { findNamed } from "./names";
import type { TwentySidedConfig } from "./settings";
import { twentySidedRules } from "./walk";

type Played = Replay<TwentySidedState>;

export interface ChangePlan {
  /** Answers to append. A change to an option list needs none: its `apply` event is the change. */
  readonly answers: readonly Entry[];
  /** Ids of the answers that followed from the old choice, and go with it. */
  readonly dropped: readonly string[];
  /** What the GM overrides, or the character loses, by agreeing. */
  readonly warnings: readonly Text[];
}

export interface Changeable {
  readonly id: string;
  readonly step: Step;
  readonly value: string;
}

/** Every made choice that an agreed change can alter. Dice cannot, nor the table that they were rolled on. */
export function changeableChoices({ steps, state }: Played): Changeable[] {
  return steps.flatMap((step) => {
    const { id } = step.choice;
    if (step.entry?.kind !== "answer" || id.endsWith(".change") || id.endsWith(".tag")) return [];
    return { id, step, value: state.lists.find((list) => list.id === id)?.value ?? String(step.entry.value) };
  });
}

function refuseChange(label: Label, reason: Text): never {
  throw new Refusal(say("change.illegal", { label, reason }));
}

function renew(old: Entry, order: number): Entry {
  const inputs = { ...old.inputs, order: keptNumber(old, "order") ?? old.order };
  return { ...old, save: "plan", order, id: `plan${old.id}`, replaces: [old.id], inputs };
}

/** The Hit Die that each Milestone pick would be made with, where the module keeps Hit Points. */
function pickDice({ state, steps }: Played): Map<string, Json | undefined> {
  const picks = state.maxHp === undefined ? [] : steps.filter(({ choice }) => choice.inputs?.picks);
  return new Map(picks.map(({ choice }) => [choice.id, choice.inputs?.die]));
}

/**
 * A possession is taken back only with its answer, so an answer that stands is saved anew if it loses one. So is a
 * pick whose Level now belongs to a Class with another Hit Die.
 */
export function renewedAnswers(before: Played, after: Played, ledger: Ledger): Entry[] {
  const kept = new Set(after.state.grants.map(({ key, anchor }) => key + anchor));
  const shaken = new Set(
    before.state.grants.filter(({ key, anchor }) => !kept.has(key + anchor)).map(({ anchor }) => anchor),
  );
  const [oldDice, newDice] = [pickDice(before), pickDice(after)];
  return after.steps.flatMap(({ entry }) => {
    if (entry?.kind !== "answer") return [];
    const [oldDie, die] = [oldDice.get(entry.choice), newDice.get(entry.choice)];
    if (oldDie && oldDie !== die) return renew({ ...entry, inputs: { ...entry.inputs, die } }, nextOrder(ledger));
    return shaken.has(entry.id) ? renew(entry, nextOrder(ledger)) : [];
  });
}

/** Works out what an agreed change would do, or refuses one that the rules do not allow. */
export function planChange(
  config: TwentySidedConfig,
  facts: TwentySidedFacts,
  ledger: Ledger,
  change: { choice: string; value: string },
): ChangePlan {
  const { choice, value } = change;
  const blank = { variant: VARIANT, save: "plan", order: nextOrder(ledger), level: facts.level, spent: facts.level };
  const playWith = (...added: Entry[]): Played =>
    replay(twentySidedRules, config, facts, ledgerOf([...ledger.entries, ...added]));
  const before = playWith();
  const current = changeableChoices(before).find(({ id }) => id === choice);
  if (!current?.step.entry) throw new Refusal(say("change.unknown", { id: choice }));
  const { label } = current.step.choice;
  if (current.value === value) refuseChange(label, say("change.same"));

  const list = before.state.lists.find(({ id }) => id === choice);
  if (list) {
    const event = (name: string, about: Entry["value"]): Entry => ({
      ...blank,
      id: name,
      kind: "event",
      choice: name,
      value: about,
    });
    const after = playWith(
      event("request", { choice, value, timing: "now" }),
      event("approve", "request"),
      event("apply", "request"),
    );
    if (
      !findNamed(
        after.state.lists.filter(({ id }) => id === choice).map((held) => ({ name: held.value })),
        value,
      )
    ) {
      throw new Refusal(after.problems.findLast(({ kind }) => kind === "rule")?.reason ?? say("refusal.noSuchOption"));
    }
    const fixed = list.fixed ? [say("change.fixed", { name: list.owner })] : [];
    const needed =
      list.neededBy.length > 0 ? [say("refusal.prerequisite", { name: list.value, needed: list.neededBy })] : [];
    return { answers: [], dropped: [], warnings: [...fixed, ...needed] };
  }

  const answer = { ...renew(current.step.entry, blank.order), value };
  const after = playWith(answer);
  const refused = after.steps.find((step) => step.refused?.entry.id === answer.id)?.refused;
  if (refused) refuseChange(label, refused.reason);

  const standing = new Set(after.steps.map(({ entry }) => entry?.id));
  const answered = before.steps.flatMap(({ entry, choice: asked }) =>
    entry?.kind === "answer" && asked.id !== choice ? { entry, label: asked.label } : [],
  );
  const lost = answered.filter(({ entry }) => !standing.has(entry.id));
  return {
    answers: [answer, ...renewedAnswers(before, after, ledger)],
    dropped: lost.map(({ entry }) => entry.id),
    warnings: lost.map(({ entry, label: lostLabel }) => say("change.loses", { label: lostLabel, level: entry.level })),
  };
}
