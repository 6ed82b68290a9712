import type { HostActor, Update } from "../foundry/documents";
import type { VariantKey } from "../rules/config";
import type { Choice, Facts, Option, Replay, Step } from "../rules/progression/choice";
import type { Entry } from "../rules/progression/ledger";
import type { Label } from "../rules/text";
import type { Figure } from "./host";
import type { Keeper, Possession } from "./possession";
import type { Progression } from "./progression";

/** A character under one variant. */
export interface Standing<F extends Facts = Facts, State = unknown> {
  readonly actor: HostActor;
  readonly facts: F;
  /** With the draft, if there is one. */
  readonly replay: Replay<State>;
  /** What is stored, at the actor's real level: the actor's prepared numbers reflect this one. */
  readonly saved: Replay<State>;
}

export interface OptionView {
  readonly label: Label;
  /** The number on the sheet without and with this option: "+9" and "+10". */
  readonly before?: string;
  readonly after?: string;
  /** A short second line. */
  readonly note?: Label;
}

export interface StepView {
  readonly hint?: Label;
  /**
   * A template under `templates/` that is drawn in place of the options, with `data` and the choice's `id`.
   * In it, a button with `data-action="answer" data-choice="<id>" data-json="<value>"` drafts any value, one with
   * `data-action="open" data-window="<name>"` opens a window for the actor, and one with
   * `data-action="command" data-variant="<key>" data-command="<name>"` runs one of the guide's commands.
   */
  readonly template?: string;
  readonly data?: object;
  /** Drawn under the options. Each drafts its value. */
  readonly buttons?: readonly { readonly label: Label; readonly value: Entry["value"] }[];
  /** Left out of the dialog, as when another step stands for it. The API still lists it. */
  readonly hidden?: boolean;
  /** A value that the dialog drafts at first, such as a proposal or a default. */
  readonly suggested?: Entry["value"];
}

/** How a variant's choices are put into words and carried out. It decides nothing that the rules decide. */
export interface Guide<F extends Facts = Facts, State = unknown> {
  readonly progression: Progression<VariantKey, F, State>;
  /** Fetches what its options need, such as a compendium's index. It is awaited before the actor is replayed. */
  load?(actor: HostActor): Promise<void>;
  /** What a level gives by itself. */
  gains(level: number, standing: Standing<F, State>): Label[];
  /** What a level will ask, in a few words, for the road ahead. */
  asks(level: number, standing: Standing<F, State>): Label[];
  option(option: Option, choice: Choice, standing: Standing<F, State>): OptionView;
  /** One line for the history and the chat card. The entry may be dormant, undone or junk. */
  describe(entry: Entry, standing: Standing<F, State>): Label;
  step?(step: Step, standing: Standing<F, State>): StepView | undefined;
  /** Where the character stands, shown above the choices and following the draft. */
  summary?(standing: Standing<F, State>): Figure[];
  /** Reminders and warnings, shown above the choices. */
  notes?(standing: Standing<F, State>): Label[];
  command?(name: string, data: DOMStringMap, standing: Standing<F, State>): unknown;
  /** May refuse the save. What it returns is written to the actor together with the entries. */
  beforeSave?(entries: readonly Entry[], standing: Standing<F, State>): Update | undefined;
  beforeUndo?(entries: readonly Entry[], standing: Standing<F, State>): Update | undefined;
  /** Everything real that the answers have earned at this level, given already or not. */
  possessions?(standing: Standing<F, State>): Possession[];
  /** By the name that a possession gives as its `keeper`. Items need none. */
  readonly keepers?: Readonly<Record<string, Keeper>>;
}
