import type { Json } from "../json";
import { text, type Text } from "../text";
import type { Choice, Facts, Problem, Replay, Rules, Step, Walk } from "./choice";
import type { Entry, Ledger } from "./ledger";

/** The value that answers a choice by rolling its dice. */
export const ROLL = "roll";

/** Why a value does not answer a choice. */
export function objection(choice: Choice, value: Json): Text | undefined {
  const option = choice.options.find((candidate) => candidate.value === value);
  if (option) return option.refusal;
  return choice.judge ? choice.judge(value) : text("choice.notOffered", { value: JSON.stringify(value) });
}

/** Runs a variant's rules against a ledger. An answer that cannot stand is reported and skipped. */
export function replay<Config, F extends Facts, State>(
  rules: Rules<Config, F, State>,
  config: Config,
  facts: F,
  ledger: Ledger,
): Replay<State> {
  const byChoice = new Map<string, Entry[]>();
  const unasked = new Set<Entry>();
  for (const entry of ledger.live) {
    if (entry.variant !== rules.variant) continue;
    const key = entry.kind + entry.choice;
    const group = byChoice.get(key);
    if (group) group.push(entry);
    else byChoice.set(key, [entry]);
    const lapsed = entry.level === 0 && facts.level > 0;
    if (entry.kind === "answer" && entry.spent <= facts.level && !lapsed) unasked.add(entry);
  }
  const entriesOf = (kind: Entry["kind"], choice: string): Entry[] => byChoice.get(kind + choice) ?? [];
  const steps: Step[] = [];
  const problems: Problem[] = [];

  function settle(choice: Choice, entry: Entry | undefined, reason: Text | undefined): Entry | undefined {
    if (entry && reason) {
      steps.push({ choice, refused: { entry, reason } });
      problems.push({ kind: "illegal", entry, label: choice.label, reason });
      return undefined;
    }
    steps.push({ choice, entry });
    return entry;
  }

  const walk: Walk = {
    ask(choice) {
      const given = entriesOf("answer", choice.id);
      for (const entry of given) unasked.delete(entry);
      const [first, ...rivals] = given.filter((entry) => !choice.banked || entry.spent <= facts.level);
      for (const entry of rivals) {
        problems.push({ kind: "conflict", entry, label: choice.label, reason: text("choice.conflict") });
      }
      return settle(choice, first, first && objection(choice, first.value));
    },
    roll(choice) {
      const entry = entriesOf("roll", choice.id).find(
        ({ value }) => Array.isArray(value) && value.length > 0 && value.every(Number.isInteger),
      );
      settle({ ...choice, options: [{ value: ROLL }] }, entry, undefined);
      return entry && { entry, totals: entry.value as number[] };
    },
    peek: (id) => entriesOf("answer", id)[0] ?? entriesOf("roll", id)[0],
    events: (name) => entriesOf("event", name),
    setAside(test) {
      for (const entry of unasked) if (test(entry)) unasked.delete(entry);
    },
    report(reason, entry) {
      problems.push({ kind: "rule", entry, reason });
    },
  };

  const state = rules.walk(walk, config, facts);
  for (const entry of unasked) {
    if (entry.level <= facts.level) problems.push({ kind: "suspended", entry, reason: text("choice.suspended") });
  }
  const pending = steps.filter((step) => !step.entry).map((step) => step.choice);
  return { state, steps, pending: pending.sort((a, b) => a.level - b.level), problems };
}
