import { tryDraft, type Draft, type Drafted } from "../../actions/draft";
import { save } from "../../actions/save";
import type { HostActor } from "../../foundry/documents";
import { counted, say, t } from "../../foundry/i18n";
import { ledgerOfActor } from "../../foundry/ledger";
import type { VariantKey } from "../../rules/config";
import { sameJson, type Json } from "../../rules/json";
import type { Step } from "../../rules/progression/choice";
import { DRAFT, type Answer } from "../../rules/progression/draft";
import { ROLL } from "../../rules/progression/replay";
import { Refusal, text, type Text } from "../../rules/text";
import type { Command, Control } from "../window";
import { folded, stepView, type ShownStep } from "./step-view";

export interface PickerView {
  readonly standings: readonly Drafted[];
  /** Choices that are open, or answered only in the draft. */
  readonly steps: readonly ShownStep[];
  /** Saved answers that the rules allow to be changed. */
  readonly revisable: readonly ShownStep[];
  /** What stands in the way of a complete save. */
  readonly missing: string | undefined;
  readonly canSave: boolean;
  readonly notice: string | undefined;
}

/** A draft of answers, and the controls that edit it. The level-up dialog and the systems' own windows share it. */
export class Picker {
  readonly #answers = new Map<string, Json>();
  /** The stored answers to each drafted choice when it was drafted, to notice somebody else's save. */
  readonly #draftedOver = new Map<string, string>();
  readonly #suggested = new Set<string>();
  /** Dormant answers that the coming level wakes, which may still be changed. */
  readonly #changeable = new Set<string>();
  readonly #filters = new Map<string, string>();
  #notice: string | undefined;

  constructor(
    public actor: HostActor,
    private readonly scope: { readonly variant?: VariantKey; readonly level?: number } = {},
  ) {}

  readonly commands: Record<string, Command> = {
    pick: ({ choice = "", value = "" }) => this.#pick(choice, value),
    answer: ({ choice = "", json = "null" }) => this.#set(choice, JSON.parse(json) as Json),
    clear: ({ choice = "" }) => this.#set(choice, undefined),
    roll: ({ choice = "" }) => this.save([{ id: choice, value: ROLL }]),
    command: async (data) => {
      const standing = (await this.#try()).standings.find(({ variant }) => variant === data.variant);
      await standing?.guide.command?.(data.command ?? "", data, standing);
    },
  };

  changed({ dataset: { choice }, type, value }: Control): void {
    const typed = value.trim();
    if (choice) this.#set(choice, typed === "" ? undefined : type === "number" ? Number(typed) : typed);
  }

  /** Narrows a long list of options as the user types, without drawing again. */
  filter({ dataset: { filter }, value, parentElement }: Control): void {
    if (!filter) return;
    this.#filters.set(filter, value);
    for (const option of parentElement?.querySelectorAll<HTMLElement>(".vp-option") ?? []) {
      option.hidden = !matches(option.querySelector(".vp-option-name")?.textContent ?? "", value);
    }
  }

  async save(extra: readonly Answer[] = []): Promise<void> {
    const answers = this.#list();
    // Emptied first: the save redraws the window, which would find these choices already made.
    this.#answers.clear();
    this.#notice = undefined;
    try {
      await save(this.actor, [...answers, ...extra], { changeable: [...this.#changeable] });
    } catch (error) {
      for (const { id, value } of answers) this.#answers.set(id, value);
      throw error;
    }
  }

  async view(): Promise<PickerView> {
    const draft = await this.#tidy();
    const shown = (test: (step: Step) => boolean): ShownStep[] =>
      draft.standings
        .flatMap((standing) =>
          standing.replay.steps.filter(test).flatMap((step) => {
            const { id } = step.choice;
            const filter = this.#filters.get(id) ?? "";
            const state = { drafted: this.#answers.get(id), refusal: draft.refusals.get(id), filter };
            return stepView(step, standing, state, (name) => matches(name, filter)) ?? [];
          }),
        )
        .sort((a, b) => a.level - b.level);
    const isOpen = ({ choice, entry }: Step): boolean =>
      !entry || entry.save === DRAFT || this.#changeable.has(choice.id);
    const steps = shown(isOpen);
    const [refusal] = draft.refusals.values();
    return {
      standings: draft.standings,
      steps: steps.length > 1 ? steps.map(folded) : steps,
      revisable: shown((step) => !isOpen(step) && !!step.choice.revisable),
      missing: refusal ? say(refusal) : missingText(steps.filter((step) => step.owed)),
      canSave: this.#answers.size > 0 && !refusal,
      notice: this.#notice,
    };
  }

  #list(): Answer[] {
    return [...this.#answers].map(([id, value]) => ({ id, value }));
  }

  async #try(answers = this.#list()): Promise<Draft> {
    const { variant, level } = this.scope;
    const draft = await tryDraft(this.actor, answers, { level, changeable: [...this.#changeable] });
    return { ...draft, standings: draft.standings.filter((standing) => !variant || standing.variant === variant) };
  }

  #set(id: string, value: Json | undefined): void {
    this.#notice = undefined;
    this.#draftedOver.set(id, this.#storedAnswers(id));
    if (value === undefined) this.#answers.delete(id);
    else this.#answers.set(id, value);
  }

  #storedAnswers(choice: string): string {
    return String(ledgerOfActor(this.actor).live.flatMap((entry) => (entry.choice === choice ? entry.id : [])));
  }

  /** A second click on the drafted option takes it back. */
  async #pick(id: string, value: string): Promise<void> {
    if (sameJson(this.#answers.get(id), value)) return this.#set(id, undefined);
    const { refusals } = await this.#try([...this.#list().filter((answer) => answer.id !== id), { id, value }]);
    const reason = refusals.get(id);
    if (reason) throw new Refusal(reason);
    this.#set(id, value);
  }

  /** Drops what a later pick or another user's save has overtaken, and drafts each suggestion once. */
  async #tidy(): Promise<Draft> {
    const draft = await this.#try();
    const steps = draft.standings.flatMap((standing) => standing.replay.steps.map((step) => ({ step, standing })));
    const overtaken = [...this.#draftedOver]
      .filter(([id, stored]) => this.#answers.has(id) && this.#storedAnswers(id) !== stored)
      .map(([id]): [string, Text] => [id, text("levelUp.overtaken")]);
    for (const [id, reason] of [...overtaken, ...draft.refusals]) {
      const { step, standing } = steps.find((candidate) => candidate.step.choice.id === id) ?? {};
      // What the user types or adjusts stays, with its reason, to be put right.
      const isBeingEdited = step?.refused && (step.choice.field || standing?.guide.step?.(step, standing)?.template);
      if (isBeingEdited && overtaken.length === 0) continue;
      this.#answers.delete(id);
      if (step) this.#notice = t("levelUp.dropped", { label: step.choice.label, reason });
      return this.#tidy();
    }
    for (const { step, standing } of steps) {
      const { choice, entry } = step;
      const isWoken =
        entry && entry.save !== DRAFT && !standing.saved.steps.some((saved) => saved.entry?.id === entry.id);
      if (isWoken && this.scope.level !== undefined) this.#changeable.add(choice.id);
      if (entry || this.#answers.has(choice.id) || this.#suggested.has(choice.id)) continue;
      const suggested = standing.guide.step?.(step, standing)?.suggested;
      if (suggested === undefined) continue;
      this.#suggested.add(choice.id);
      this.#draftedOver.set(choice.id, this.#storedAnswers(choice.id));
      this.#answers.set(choice.id, suggested);
      return this.#tidy();
    }
    return draft;
  }
}

function missingText([next, ...rest]: readonly ShownStep[]): string | undefined {
  return next && counted("levelUp.missing", rest.length + 1, { label: next.label, level: next.level });
}

function matches(name: string, filter: string): boolean {
  return name.toLowerCase().includes(filter.trim().toLowerCase());
}
