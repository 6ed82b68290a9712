import * as v from "valibot";
import { config } from "../foundry/config";
import type { HostActor } from "../foundry/documents";
import { ledgerOfActor } from "../foundry/ledger";
import { inForce, runnableVariants } from "../hosts/running";
import { standingsOf, type Guided } from "../hosts/standing";
import type { Choice } from "../rules/progression/choice";
import { tryAnswers, type Answer } from "../rules/progression/draft";
import type { Entry } from "../rules/progression/ledger";
import { ROLL } from "../rules/progression/replay";
import { parseOrRefuse } from "../rules/settings/faults";
import { Refusal, refuse, text, type Text } from "../rules/text";

const MOST_ANSWERS = 500;

const answersSchema = v.pipe(
  v.array(v.object({ id: v.string(), value: v.nonOptional(v.unknown()) })),
  v.maxLength(MOST_ANSWERS),
);

export function parseAnswers(input: unknown): Answer[] {
  const answers = parseOrRefuse(answersSchema, input, "answers") as Answer[];
  const twice = answers.find(({ id }, index) => answers.findIndex((other) => other.id === id) < index);
  if (twice) refuse("choice.twice", { id: twice.id });
  return answers;
}

export interface DraftOptions {
  /** Replays as if the actor had this level. */
  readonly level?: number;
  /** Choices whose valid answer may be replaced. */
  readonly changeable?: readonly string[];
}

export interface Drafted extends Guided {
  readonly entries: readonly Entry[];
  /** Pending dice that the draft asks to roll. */
  readonly rolls: readonly Choice[];
}

export interface Draft {
  readonly standings: readonly Drafted[];
  /** Why an answer cannot be saved, by its choice's id. */
  readonly refusals: ReadonlyMap<string, Text>;
}

function whyUnknown(id: string): Text {
  const idle = runnableVariants().find((variant) => id.startsWith(`${variant}.`) && !inForce(variant));
  return idle ? text("choice.variantOff", { id, variant: text(`${idle}.name`) }) : text("choice.unknown", { id });
}

/** Replays the actor under every variant in force as if the answers were saved. */
export async function tryDraft(
  actor: HostActor,
  answers: readonly Answer[],
  options: DraftOptions = {},
): Promise<Draft> {
  const refusals = new Map<string, Text>();
  const standings = (await standingsOf(actor)).map((standing): Drafted => {
    const facts = { ...standing.facts, level: options.level ?? standing.facts.level };
    const { rules } = standing.guide.progression;
    const tried = tryAnswers(
      rules,
      config()[standing.variant],
      facts,
      ledgerOfActor(actor),
      answers,
      options.changeable,
    );
    for (const [id, reason] of tried.refusals) refusals.set(id, reason);
    const rolls = tried.replay.pending.filter(
      (choice) => choice.dice && answers.some(({ id, value }) => id === choice.id && value === ROLL),
    );
    return { ...standing, facts, replay: tried.replay, entries: tried.entries, rolls };
  });
  const accepted = new Set(
    standings.flatMap(({ entries, rolls }) => [...entries.map(({ choice }) => choice), ...rolls.map(({ id }) => id)]),
  );
  for (const { id } of answers) if (!accepted.has(id) && !refusals.has(id)) refusals.set(id, whyUnknown(id));
  return { standings, refusals };
}

/** Throws the draft's first refusal, naming its choice. */
export function requireLegal({ standings, refusals }: Draft): void {
  for (const [id, reason] of refusals) {
    const step = standings.flatMap(({ replay }) => replay.steps).find(({ choice }) => choice.id === id);
    throw new Refusal(step ? text("choice.refused", { label: step.choice.label, reason }) : reason);
  }
}
