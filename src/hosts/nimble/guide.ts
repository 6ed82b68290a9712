import { config } from "../../foundry/config";
import { reviewSpread } from "../../rules/nimble/adoption";
import { isRanks } from "../../rules/nimble/events";
import { hasRoom, lacksTrainer } from "../../rules/nimble/history";
import { firstChoiceId, HOLD } from "../../rules/nimble/plan";
import type { TiersFacts, TiersState } from "../../rules/nimble/progression";
import { findAncestry, startingSpread } from "../../rules/nimble/spread";
import { allowsSwap, EXPERT, gateLevel, gatesApply, levelIncome, stepCost, topRank } from "../../rules/nimble/tiers";
import { range, signed } from "../../rules/numbers";
import type { Choice, Option, Step } from "../../rules/progression/choice";
import { DRAFT } from "../../rules/progression/draft";
import { Refusal, text, type Label } from "../../rules/text";
import type { Guide, OptionView, StepView } from "../guide";
import type { Figure } from "../host";
import { adoptionStep } from "./adoption-step";
import { subjectName } from "./breakdown";
import { comparisonDc } from "./chances";
import { describeEntry, rankName } from "./describe";
import { unmetPointReward } from "./point-rewards";
import { tiersProgression } from "./progression";
import { adopterOf, investment, proposalFor, proposedFlexible } from "./proposal";
import { previewSkill, type HeroStanding } from "./standing";
import { isHero } from "./system";
import { chanceChange, skillAt, tierWithDie } from "./tier-change";

const kindOf = ({ id }: Choice): string => id.split(".")[1] ?? "";

function gains(level: number, { facts, replay: { state } }: HeroStanding): Label[] {
  const settings = config().tiers;
  const gates = range(EXPERT, gatesApply(settings) ? topRank(settings) : EXPERT - 1)
    .filter((rank) => gateLevel(settings, rank) === level)
    .map((rank) => text("tiers.gain.gate", { tier: rankName(rank) }));
  const points = settings.pointBuy ? [text("tiers.gain.points", { points: levelIncome(settings, level) })] : [];
  if (level > 1) return [...points, ...gates];
  const blank = startingSpread(settings, 1, state.facets);
  const { ranks } = startingSpread(settings, 1, state.facets, findAncestry(settings, facts.traits ?? []));
  const granted = Object.entries(ranks)
    .filter(([key, rank]) => rank !== blank.ranks[key])
    .map(([key, rank]) => text("tiers.gain.ancestry", { skill: subjectName(state, key), tier: rankName(rank) }));
  return [...granted, ...points, ...gates];
}

function asks(level: number): Label[] {
  const settings = config().tiers;
  const [rise, fall] = settings.pointBuy ? ["buy", "unlearn"] : ["increase", "swap"];
  const names = [
    level === 1 && !settings.pointBuy && !settings.facets && "start",
    levelIncome(settings, level) > 0 && rise,
    allowsSwap(settings, level) && fall,
  ];
  return names.flatMap((name) => (name ? text(`tiers.ask.${name}`) : []));
}

function option({ value, from = 0, to = 0, refusal }: Option, choice: Choice, standing: HeroStanding): OptionView {
  const settings = config().tiers;
  const flexible = kindOf(choice) === "flexible" ? undefined : standing.replay.state.flexible;
  const before = skillAt(standing, value, from, flexible);
  if (refusal) return { label: before.label, before: signed(before.total), note: rankName(from) };
  const after = skillAt(standing, value, to, flexible);
  const isPaid = settings.pointBuy && ["buy", "unlearn", "flaw"].includes(kindOf(choice));
  const note = text(`tiers.option.${isPaid ? (to > from ? "bought" : "refunded") : "free"}`, {
    tier: tierWithDie(to),
    points: stepCost(settings, Math.max(from, to)),
    chances: chanceChange(before, after),
  });
  return { label: before.label, before: signed(before.total), after: signed(after.total), note };
}

function step({ choice, entry, refused }: Step, standing: HeroStanding): StepView | undefined {
  const settings = config().tiers;
  const { facts, replay } = standing;
  const kind = kindOf(choice);
  const answer = entry ?? refused?.entry;
  if (answer?.save === DRAFT && isRanks(answer.value)) return adoptionStep(standing, answer.value);
  if (choice.options.length === 0) return undefined;
  const isAdopting = replay.steps.some((other) => other.entry?.save === DRAFT && isRanks(other.entry.value));
  if (isAdopting && kind !== "flexible") {
    // A tier that is still to be placed has to hold up Confirm, but is placed in the editor.
    return choice.optional ? { hidden: true } : { template: "tiers-adoption", data: { isLeftOver: true } };
  }

  const mayAdopt = choice.id === firstChoiceId(settings) && !settings.facets && (!entry || entry.save === DRAFT);
  const hasInvested = mayAdopt && !!investment(standing);
  const proposal = hasInvested || (mayAdopt && facts.level > 1) ? proposalFor(standing) : undefined;
  const buttons = [
    ...(proposal ? [{ label: text("tiers.adoption.whole"), value: proposal }] : []),
    ...(kind === "buy" && !entry && !choice.optional ? [{ label: text("tiers.choice.hold"), value: HOLD }] : []),
  ];
  const hint = text(`tiers.hint.${kind}`);
  const awaitsTrainer = !entry && !hasRoom(choice) && choice.options.some(lacksTrainer);
  return {
    hint: awaitsTrainer ? text("tiers.note.trainer") : text("tiers.hint.withDc", { hint, dc: comparisonDc() }),
    buttons,
    suggested: isAdopting ? proposedFlexible(standing, choice) : hasInvested ? proposal : undefined,
  };
}

function summary(standing: HeroStanding): Figure[] {
  const { state } = standing.replay;
  const tiers = Object.entries(state.tiers).flatMap(([key, { rank }]) => {
    const { label, total } = previewSkill(standing, key);
    return rank ? { label: text("tiers.at", { skill: label, tier: rankName(rank) }), value: signed(total) } : [];
  });
  const unspent = text(config().tiers.pointBuy ? "tiers.unspentPoints" : "tiers.unspentIncreases");
  return state.banked > 0 ? [...tiers, { label: unspent, value: state.banked }] : tiers;
}

function notes({ actor, facts, saved, replay: { state } }: HeroStanding): Label[] {
  const { facets } = config().tiers;
  const keys = [
    facts.level === 0 && "noClass",
    facts.level > 0 && !saved.state.active && "native",
    facets && state.facets.length === 0 && "noFacets",
  ];
  const boon = isHero(actor) && unmetPointReward(actor, state);
  return [
    ...keys.flatMap((key) => (key ? text(`tiers.note.${key}`) : [])),
    ...(boon ? [text("tiers.finding.pointReward", { name: actor.name, boon })] : []),
  ];
}

export const tiersGuide: Guide<TiersFacts, TiersState> = {
  progression: tiersProgression,
  gains,
  asks,
  option,
  step,
  summary,
  notes,
  describe: (entry, { replay }) => describeEntry(entry, replay),
  beforeSave(entries, standing: HeroStanding) {
    for (const { value } of entries) {
      const { refusal } = isRanks(value) ? reviewSpread(config().tiers, adopterOf(standing), value) : {};
      if (refusal) throw new Refusal(refusal);
    }
    return undefined;
  },
};
