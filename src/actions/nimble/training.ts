import * as v from "valibot";
import { config } from "../../foundry/config";
import type { HostActor } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { ledgerOfActor } from "../../foundry/ledger";
import type { NewEntry } from "../../foundry/ledger-write";
import { requireGm } from "../../foundry/world";
import { subjectName } from "../../hosts/nimble/breakdown";
import { rankName } from "../../hosts/nimble/describe";
import { heroStanding, spreadOf, type HeroStanding } from "../../hosts/nimble/standing";
import { knownTrainer, openRequests, trainerRankFor, trainingCost } from "../../rules/nimble/downtime";
import type { TierRequest } from "../../rules/nimble/downtime";
import type { TiersState } from "../../rules/nimble/progression";
import { rankIn, swapRefusal, unknownRefusal } from "../../rules/nimble/spread";
import { modeOf, topRank } from "../../rules/nimble/tiers";
import { parseOrRefuse } from "../../rules/settings/faults";
import { refuse, text, type Text } from "../../rules/text";
import { choose } from "../save";
import { recordEvents, requireActive, requireNone, requireTiers, type MakeEvent } from "./events";
import { nameSchema } from "./tiers";

const trainerSchema = v.strictObject({
  name: v.optional(nameSchema),
  rank: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(5))),
});

export function trainerRefusal(state: TiersState, skill: string): Text | undefined {
  const spread = spreadOf(state);
  const isTop = rankIn(spread, skill) >= topRank(spread.config);
  return unknownRefusal(spread, skill) ?? (isTop ? text("tiers.refusal.top") : undefined);
}

export function retrainRefusal(state: TiersState, down: string, up: string): Text | undefined {
  const spread = spreadOf(state);
  return unknownRefusal(spread, down) ?? swapRefusal(spread, down, up);
}

const requestsFor = (actor: HostActor, { skill, down }: TierRequest): string[] =>
  openRequests(ledgerOfActor(actor))
    .filter(({ value }) => value.skill === skill && value.down === down)
    .map(({ entry }) => entry.id);

function ask(actor: HostActor, request: TierRequest, refusal: (state: TiersState) => Text | undefined): Promise<void> {
  return recordEvents(actor, (standing, event) => {
    requireActive(standing);
    requireNone(refusal(standing.saved.state));
    return requestsFor(actor, request).length > 0 ? [] : [event("request", request)];
  });
}

/** Asks the GM to confirm a trainer for the skill's next tier. */
export function requestTrainer(actor: HostActor, skill: string): Promise<void> {
  requireTiers("training");
  return ask(actor, { skill }, (state) => trainerRefusal(state, skill));
}

function trainerEvents(standing: HeroStanding, event: MakeEvent, skill: string, trainer: object): NewEntry[] {
  requireTiers("training");
  const settings = config().tiers;
  const { state } = standing.saved;
  requireNone(trainerRefusal(state, skill));
  const next = rankIn(spreadOf(state), skill) + 1;
  const label = subjectName(state, skill);
  const { name = knownTrainer(settings, [skill, label], next) ?? "", rank = trainerRankFor(next) } = parseOrRefuse(
    trainerSchema,
    trainer,
    "trainer",
  );
  const cost = trainingCost(settings, next);
  const outcome = t("tiers.at", { skill: label, tier: rankName(next) });
  const logged = cost.days || cost.gold ? [event("downtime", { activity: t("tiers.training"), outcome, ...cost })] : [];
  return [event("trainer", { skill, rank, name }, requestsFor(standing.actor, { skill })), ...logged];
}

/** GM only. One confirmation teaches one step, up to the trainer's `rank`: by default the skill's next tier. */
export function confirmTrainer(
  actor: HostActor,
  skill: string,
  trainer: { name?: string; rank?: number } = {},
): Promise<void> {
  requireGm();
  return recordEvents(actor, (standing, event) => trainerEvents(standing, event, skill, trainer));
}

function retrainEvents(standing: HeroStanding, event: MakeEvent, down: string, up: string): NewEntry[] {
  requireActive(standing);
  const { state } = standing.saved;
  requireNone(retrainRefusal(state, down, up));
  const requests = requestsFor(standing.actor, { skill: up, down });
  const outcome = t("tiers.downtime.retrained", { down: subjectName(state, down), up: subjectName(state, up) });
  return [
    { ...event("retrain", { down, up }, requests), inputs: { mode: modeOf(config().tiers) } },
    event("downtime", { activity: "retrain", outcome }),
  ];
}

/** One swap in downtime. A GM's call makes it; a player's asks for approval. */
export function retrainTier(actor: HostActor, down: string, up: string): Promise<void> {
  if (!game.user.isGM) return ask(actor, { skill: up, down: String(down) }, (state) => retrainRefusal(state, down, up));
  return recordEvents(actor, (standing, event) => retrainEvents(standing, event, down, up));
}

/** What the hero's player has asked of the GM. */
export function tierRequests(actor: HostActor): (TierRequest & { id: string })[] {
  return openRequests(ledgerOfActor(heroStanding(actor).actor)).map(({ entry, value }) => ({ ...value, id: entry.id }));
}

const requestOf = (actor: HostActor, id: string): TierRequest =>
  tierRequests(actor).find((request) => request.id === id) ?? refuse("tiers.refusal.noRequest");

/** GM only. A confirmed trainer is put to use at once, if an increase or points are waiting. */
export async function approveTierRequest(actor: HostActor, id: string): Promise<void> {
  requireGm();
  const { skill, down } = requestOf(actor, id);
  await recordEvents(actor, (standing, event) => {
    requestOf(actor, id);
    return down === undefined ? trainerEvents(standing, event, skill, {}) : retrainEvents(standing, event, down, skill);
  });
  if (down !== undefined) return;
  const waiting = heroStanding(actor).saved.pending.filter(
    (choice) =>
      /\.(up|increase|bonus|buy)\./.test(choice.id) &&
      choice.options.some(({ value, refusal }) => value === skill && !refusal),
  );
  // A swap lapses with its level, while an increase can wait.
  const choice = waiting.find((candidate) => candidate.id.includes(".up.")) ?? waiting[0];
  if (choice) await choose(actor, choice.id, skill);
}

/** The GM declines a request, or its owner withdraws it. */
export function closeTierRequest(actor: HostActor, id: string): Promise<void> {
  return recordEvents(actor, (_, event) => {
    requestOf(actor, id);
    return [event("closed", true, [id])];
  });
}
