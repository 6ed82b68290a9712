import type { Json, JsonObject } from "../json";
import { Refusal, text } from "../text";
import type { Facts, Replay, Rules } from "./choice";
import { latestSave, nextOrder, tryAnswers, type Answer } from "./draft";
import { ledgerOf, type Entry, type Ledger } from "./ledger";
import { replay } from "./replay";

/** A character's ledger held in memory, for the self-check, for tests and for programs that use the rules alone. */
export class Career<Config, F extends Facts, State> {
  ledger: Ledger = ledgerOf([]);

  constructor(
    readonly rules: Rules<Config, F, State>,
    public config: Config,
    public facts: F,
  ) {}

  replay(): Replay<State> {
    return replay(this.rules, this.config, this.facts, this.ledger);
  }

  toLevel(level: number): this {
    this.facts = { ...this.facts, level };
    return this;
  }

  /** Stores the answers as one save, or throws a `Refusal` and stores nothing. */
  save(answers: readonly Answer[]): this {
    const { entries, refusals } = tryAnswers(this.rules, this.config, this.facts, this.ledger, answers);
    const failed = answers.find(({ id }) => !entries.some((entry) => entry.choice === id));
    if (failed) throw new Refusal(refusals.get(failed.id) ?? text("choice.unknown", { id: failed.id }));
    return this.#append(entries);
  }

  choose(id: string, value: Json): this {
    return this.save([{ id, value }]);
  }

  record(name: string, value: Json, inputs?: JsonObject): this {
    return this.#add({ kind: "event", choice: name, value, inputs });
  }

  /** Stores the given totals for a pending roll. */
  roll(id: string, totals: readonly number[]): this {
    const choice = this.replay().pending.find((candidate) => candidate.id === id && candidate.dice);
    if (!choice) throw new Refusal(text("choice.unknown", { id }));
    return this.#add({ kind: "roll", choice: id, value: totals, level: choice.level, inputs: choice.inputs });
  }

  undo(): this {
    const [latest] = latestSave(this.ledger);
    if (!latest) throw new Refusal(text("undo.nothing"));
    return this.#add({ kind: "undo", choice: "undo", value: latest.save });
  }

  #add(part: Pick<Entry, "kind" | "choice" | "value"> & Partial<Entry>): this {
    const { level } = this.facts;
    return this.#append([{ id: "", save: "", order: 0, variant: this.rules.variant, level, spent: level, ...part }]);
  }

  #append(entries: readonly Entry[]): this {
    const first = nextOrder(this.ledger);
    const added = entries.map((entry, index) => {
      const order = first + index;
      return { ...entry, order, id: `e${String(order).padStart(15, "0")}`, save: `s${first}` };
    });
    this.ledger = ledgerOf([...this.ledger.entries, ...added]);
    return this;
  }
}
