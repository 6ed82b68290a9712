import { config } from "../../foundry/config";
import { say, t } from "../../foundry/i18n";
import { reviewSpread, type Ranks } from "../../rules/nimble/adoption";
import { signed } from "../../rules/numbers";
import type { StepView } from "../guide";
import { chancesOf, comparisonDc } from "./chances";
import { rankName } from "./describe";
import { adopterOf } from "./proposal";
import { previewSkill, type HeroStanding } from "./standing";

/** The editor of a drafted baseline. Each button drafts the whole spread again with one rank changed. */
export function adoptionStep(standing: HeroStanding, ranks: Ranks): StepView {
  const settings = config().tiers;
  const review = (spread: Ranks) => reviewSpread(settings, adopterOf(standing), spread);
  const rows = Object.entries(standing.replay.state.ranks).map(([key, rank]) => {
    const after = previewSkill(standing, key);
    const nudge = (step: number, name: string) => {
      const spread = { ...ranks, [key]: rank + step };
      const { illegal } = review(spread);
      const label = t(`tiers.adoption.${name}`, { skill: after.label });
      return { name, json: JSON.stringify(spread), refused: !!illegal, label, reason: illegal && say(illegal) };
    };
    const skill = standing.actor.system.skills[key];
    return {
      key,
      label: after.label,
      points: skill?.points ?? 0,
      before: signed(skill?.mod ?? 0),
      after: signed(after.total),
      tier: say(rankName(rank)),
      chances: chancesOf(after),
      nudges: [nudge(-1, "lower"), nudge(1, "raise")],
    };
  });
  const { left, refusal } = review(ranks);
  const status = t(settings.pointBuy ? "tiers.adoption.pointsLeft" : "tiers.adoption.tiersLeft", { left });
  return { template: "tiers-adoption", data: { rows, status, unfinished: !!refusal, dc: comparisonDc() } };
}
