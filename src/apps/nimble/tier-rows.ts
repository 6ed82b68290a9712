import { teachingRefusal } from "../../actions/nimble/mentoring";
import { tierRequests, trainerRefusal } from "../../actions/nimble/training";
import { config } from "../../foundry/config";
import { say, t } from "../../foundry/i18n";
import type { Breakdown } from "../../hosts/nimble/breakdown";
import { rankName } from "../../hosts/nimble/describe";
import { namedShares } from "../../hosts/nimble/rolls/terms";
import { previewSkill, spreadOf, type HeroStanding } from "../../hosts/nimble/standing";
import { flexibleRefusal, mentoredRank } from "../../rules/nimble/borrowed";
import { dieFormula } from "../../rules/nimble/dice";
import { signed } from "../../rules/numbers";
import { text, type Text } from "../../rules/text";
import { possibleStudents } from "./hero-window";

/** "+7", or "+3 +1d8" under Dicey Proficiency. */
export function rolledBonus({ terms: { bonus, die } }: Breakdown): string {
  return die ? `${signed(bonus)} ${die.sign < 0 ? "−" : "+"}${dieFormula({ ...die, sign: 1 })}` : signed(bonus);
}

export function tierMarks({ flexible, mentor }: Breakdown): string[] {
  return [
    ...(flexible ? [t(`tiers.mark.${flexible}`)] : []),
    ...(mentor ? [t("tiers.mark.borrowed", { mentor })] : []),
  ];
}

function studentButtons({ actor, saved }: HeroStanding, key: string): object[] {
  return possibleStudents(actor).flatMap(({ actor: { uuid, name }, saved: { state } }) => {
    const tier = state.tiers[key];
    if (!tier) return [];
    const from = tier.permanentRank + Number(tier.flexible === "active");
    const to = mentoredRank(from, saved.state.ranks[key] ?? 0);
    const label = t(to > from ? "tiers.mentoring.gain" : "tiers.mentoring.noGain", {
      name,
      from: rankName(from),
      to: rankName(to),
    });
    return { uuid, label };
  });
}

/** One row for each skill or Facet, with what can be done to it. `teaching` is the row that lists students. */
export function tierRows(standing: HeroStanding, teaching?: string): object[] {
  const { mentoring, training } = config().tiers;
  const { state } = standing.saved;
  const requests = tierRequests(standing.actor);
  return Object.keys(state.ranks).map((key) => {
    const parts = previewSkill(standing, key);
    const button = (action: string, refusal?: Text) => ({
      action,
      label: t(`tiers.button.${action}`),
      description: t("tiers.button.on", { action: text(`tiers.button.${action}`), skill: parts.label }),
      reason: refusal && say(refusal),
    });
    const loans = state.loans.filter(({ skill }) => skill === key);
    const trainers = state.trainers.filter(({ value }) => value.skill === key);
    const isAsked = requests.some(({ skill, down }) => skill === key && down === undefined);
    const buttons = [
      state.flexible && state.flexible !== key && button("move", flexibleRefusal(spreadOf(state), key)),
      mentoring && !teachingRefusal(state, key) && button("teach"),
      loans.length > 0 && button("leave"),
      training && !isAsked && button(game.user.isGM ? "confirm" : "request", trainerRefusal(state, key)),
    ];
    return {
      key,
      label: parts.label,
      tier: say(rankName(parts.rank)),
      bonus: rolledBonus(parts),
      explanation: namedShares({ ...parts, mentor: undefined, flexible: undefined }).join(", "),
      marks: [
        ...tierMarks(parts),
        ...loans.flatMap(({ name }) => (name === parts.mentor ? [] : t("tiers.mark.noGain", { mentor: name }))),
        ...(training ? trainers.map(({ value }) => t("tiers.mark.trainer", { tier: rankName(value.rank) })) : []),
      ],
      buttons: state.active ? buttons.filter(Boolean) : [],
      isTeaching: teaching === key,
      students: teaching === key ? studentButtons(standing, key) : [],
    };
  });
}
