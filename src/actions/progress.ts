import type { HostActor } from "../foundry/documents";
import { say, t } from "../foundry/i18n";
import { ledgerOfActor } from "../foundry/ledger";
import { requireActor } from "../foundry/world";
import { standingsOf, type Guided } from "../hosts/standing";
import type { VariantKey } from "../rules/config";
import type { Problem } from "../rules/progression/choice";
import type { Answer } from "../rules/progression/draft";
import { parseAnswers, requireLegal, tryDraft } from "./draft";

export interface PendingChoice {
  id: string;
  variant: VariantKey;
  level: number;
  label: string;
  optional: boolean;
  options: { value: string; label: string; disabled?: string }[];
}

export interface ProblemReport {
  kind: Problem["kind"] | "damaged";
  message: string;
  variant?: VariantKey;
  /** The choice that it concerns. */
  id?: string;
}

export interface Progress {
  state: Partial<Record<VariantKey, unknown>>;
  problems: ProblemReport[];
}

function pendingIn(standings: readonly Guided[]): PendingChoice[] {
  const choices = standings.flatMap((standing) =>
    standing.replay.pending.map((choice) => ({
      id: choice.id,
      variant: standing.variant,
      level: choice.level,
      label: say(choice.label),
      optional: choice.optional ?? false,
      options: choice.options.map((option) => ({
        value: option.value,
        label: choice.dice ? t("levelUp.roll") : say(standing.guide.option(option, choice, standing).label),
        ...(option.refusal && { disabled: say(option.refusal) }),
      })),
    })),
  );
  return choices.sort((a, b) => a.level - b.level);
}

function describeProblem({ entry, label, reason }: Problem, standing: Guided): string {
  const subject = entry ? standing.guide.describe(entry, standing) : label;
  return subject ? t("choice.problem", { subject, reason }) : say(reason);
}

export function problemsIn(actor: HostActor, standings: readonly Guided[]): ProblemReport[] {
  return [
    ...ledgerOfActor(actor).damage.map((reason): ProblemReport => ({ kind: "damaged", message: say(reason) })),
    ...standings.flatMap((standing) =>
      standing.replay.problems.map((problem) => ({
        kind: problem.kind,
        message: describeProblem(problem, standing),
        variant: standing.variant,
        id: problem.entry?.choice,
      })),
    ),
  ];
}

function progressIn(actor: HostActor, standings: readonly Guided[]): Progress {
  // A copy, since preparation reuses the replay.
  const state = structuredClone(Object.fromEntries(standings.map(({ variant, replay }) => [variant, replay.state])));
  return { state, problems: problemsIn(actor, standings) };
}

export async function pending(actor: HostActor): Promise<PendingChoice[]> {
  requireActor(actor);
  return pendingIn(await standingsOf(actor));
}

export async function progress(actor: HostActor): Promise<Progress> {
  requireActor(actor);
  return progressIn(actor, await standingsOf(actor));
}

/** What `progress` and `pending` would say if the answers were saved. It refuses what `save` would refuse. */
export async function preview(
  actor: HostActor,
  answers: readonly Answer[],
): Promise<Progress & { pending: PendingChoice[] }> {
  requireActor(actor);
  const draft = await tryDraft(actor, parseAnswers(answers));
  requireLegal(draft);
  return { ...progressIn(actor, draft.standings), pending: pendingIn(draft.standings) };
}
