import { config } from "../../foundry/config";
import type { HostActor } from "../../foundry/documents";
import { say, t } from "../../foundry/i18n";
import { ledgerOfActor } from "../../foundry/ledger";
import type { NewEntry } from "../../foundry/ledger-write";
import { notifyError } from "../../foundry/notify";
import { requireGm } from "../../foundry/world";
import { changesOf } from "../../hosts/generic/character";
import { valueLabel } from "../../hosts/generic/wording";
import type { Json } from "../../rules/json";
import { parseOrRefuse } from "../../rules/settings/faults";
import { refuse } from "../../rules/text";
import { changeableChoices, planChange, type ChangePlan } from "../../rules/twenty-sided/change-plan";
import { requestSchema, type Change, type Timing } from "../../rules/twenty-sided/changes";
import { UNNAMED, VARIANT } from "../../rules/twenty-sided/journey";
import { record, type Recording } from "../save";
import { requireCharacter } from "./guards";

export function planFor(actor: HostActor, change: Pick<Change, "choice" | "value">): ChangePlan {
  return planChange(config().twentySided, requireCharacter(actor).facts, ledgerOfActor(actor), change);
}

export interface MadeChoice {
  id: string;
  level: number;
  label: string;
  value: string;
  valueLabel: string;
  options: { value: string; label: string }[];
  /** A value in the player's own words is allowed too. */
  typed: boolean;
}

/** The choices that a request can change, earliest first. */
export function changeable(actor: HostActor): MadeChoice[] {
  const played = requireCharacter(actor);
  const inWords = (id: string, value: string): string => say(valueLabel(id, value, played.facts));
  return changeableChoices(played)
    .map(({ id, value, step: { choice } }) => ({
      id,
      level: choice.level,
      label: say(choice.label),
      value,
      valueLabel: inWords(id, value),
      options: choice.options
        .filter((option) => option.value !== value && option.value !== UNNAMED)
        .map((option) => ({ value: option.value, label: inWords(id, option.value) })),
      typed: choice.field === "text",
    }))
    .filter(({ options, typed }) => typed || options.length > 0)
    .sort((a, b) => a.level - b.level);
}

function event(actor: HostActor, name: string, value: Json): NewEntry {
  const { level } = requireCharacter(actor).facts;
  return { kind: "event", variant: VARIANT, choice: name, value, level, spent: level };
}

function openChange(actor: HostActor, id: string, ...statuses: Change["status"][]): Change {
  const change = requireCharacter(actor).state.changes.find((candidate) => candidate.id === id);
  if (!change) refuse("twentySided.change.noRequest", { name: actor.name });
  if (!statuses.includes(change.status)) refuse(`twentySided.change.is.${change.status}`);
  return change;
}

function application(actor: HostActor, change: Change): NewEntry[] {
  const { answers, dropped } = planFor(actor, change);
  const inputs = { agreed: change.id };
  return [
    { ...event(actor, "apply", change.id), replaces: dropped },
    ...answers.map((answer) => ({ ...answer, inputs: { ...answer.inputs, ...inputs } })),
  ];
}

const announced = (actor: HostActor, entries: NewEntry[]): Recording => ({
  entries,
  title: t("twentySided.change.title", { name: actor.name }),
});

/** Asks the GM to change an earlier choice. Resolves to the request's id. */
export async function requestChange(
  actor: HostActor,
  choice: string,
  value: string,
  timing: Timing = "now",
): Promise<string> {
  const [entry] = await record(actor, () => {
    const request = parseOrRefuse(requestSchema, { choice, value, timing });
    planFor(actor, request);
    const isWaiting = ({ choice: id, status }: Change): boolean =>
      id === choice && (status === "asked" || status === "approved");
    if (requireCharacter(actor).state.changes.some(isWaiting)) refuse("twentySided.change.waiting");
    return announced(actor, [event(actor, "request", request)]);
  });
  return entry?.id ?? "";
}

/** GM only. A change that comes with warnings needs `override`. */
export async function approveChange(actor: HostActor, id: string, { override = false } = {}): Promise<void> {
  requireGm();
  await record(actor, () => {
    const change = openChange(actor, id, "asked");
    const { warnings } = planFor(actor, change);
    if (warnings.length > 0 && !override) refuse("twentySided.change.needsOverride", { warnings });
    return announced(actor, [
      event(actor, "approve", id),
      ...(change.timing === "now" ? application(actor, change) : []),
    ]);
  });
}

/** The GM declines a request, or its owner withdraws it. */
export async function declineChange(actor: HostActor, id: string): Promise<void> {
  await record(actor, () => announced(actor, [event(actor, "decline", openChange(actor, id, "asked", "approved").id)]));
}

async function apply(actor: HostActor, id: string): Promise<void> {
  await record(actor, () => announced(actor, application(actor, openChange(actor, id, "approved"))));
}

/** GM only. Marks an approved change's scene as played, or brings any other moment forward. */
export async function applyChange(actor: HostActor, id: string): Promise<void> {
  requireGm();
  await apply(actor, id);
}

/** Applies approved changes whose Level up, or Long Rest, has come. One that has become impossible is reported. */
export async function applyDueChanges(actor: HostActor, { rested = false } = {}): Promise<void> {
  for (const { id, status, timing, level } of actor.isOwner ? changesOf(actor) : []) {
    const isDue = timing === "levelUp" ? level < requireCharacter(actor).facts.level : timing === "longRest" && rested;
    if (status === "approved" && isDue) await apply(actor, id).catch(notifyError);
  }
}
