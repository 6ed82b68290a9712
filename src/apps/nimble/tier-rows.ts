import { teachingRefusal } from "../../actions/nimble/mentoring";
import { tierRequests, trainerRefusal } from "../../actions/nimble/training";
import { config } from "../../foundry/config";
import { say, t } from "../../foundry/i18n";
import type { Breakdown } from "../../hosts/nimble/breakdown";
import { chancesOf } from "../../hosts/nimble/chances";
import { rankName } from "../../hosts/nimble/describe";
import { namedShares } from "../../hosts/nimble/rolls/terms";
import { previewSkill, spreadOf, type HeroStanding } from "../../hosts/nimble/standing";
import { describeChange, skillAt } from "../../hosts/nimble/tier-change";
import { flexibleRefusal, mentoredRank } from "../../rules/nimble/borrowed";
import { dieFormula } from "../../rules/nimble/dice";
import { signed } from "../../rules/numbers";
import { text, type Text } from "../../rules/text";
import { possibleStudents } from "./hero-window";

/** "+7", or "+3 +1d8" under Dicey Proficiency. */
function rolledBonus({ terms: { bonus, die } }: Breakdown): string {
  return die ? `${signed(bonus)} ${die.sign < 0 ? "−" : "+"}${dieFormula({ ...die, sign: 1 })}` : signed(bonus);
}

export function tierMarks({ flexible, mentor }: Breakdown): string[] {
  return [
    ...(flexible ? [t(`tiers.mark.${flexible}`)] : []),
    ...(mentor ? [t("tiers.mark.borrowed", { mentor })] : []),
  ];
}

function studentButtons({ actor, saved }: HeroStanding, key: string): object[] {
  return possibleStudents(actor).flatMap((student) => {
    const { uuid, name } = student.actor;
    const tier = student.saved.state.tiers[key];
    if (!tier) return [];
    const from = tier.permanentRank + Number(tier.flexible === "active");
    const to = mentoredRank(from, saved.state.ranks[key] ?? 0);
    const label = t(to > from ? "tiers.mentoring.gain" : "tiers.mentoring.noGain", {
      name,
      from: rankName(from),
      to: rankName(to),
    });
    return {
      uuid,
      label,
      effect: say(describeChange(previewSkill(student, key, from), previewSkill(student, key, to))),
    };
  });
}

/** One row for each skill or Facet, with what can be done to it. `teaching` is the row that lists students. */
export function tierRows(standing: HeroStanding, teaching?: string): object[] {
  const { mentoring, training, dicey } = config().tiers;
  const { state } = standing.saved;
  const requests = tierRequests(standing.actor);
  return Object.keys(state.ranks).map((key) => {
    const parts = previewSkill(standing, key);
    const rank = state.ranks[key] ?? 0;
    const own = skillAt(standing, key, rank, state.flexible);
    const button = (action: string, refusal?: Text, after?: Breakdown) => ({
      effect: after && say(describeChange(own, after)),
      action,
      label: t(`tiers.button.${action}`),
      description: t("tiers.button.on", { action: text(`tiers.button.${action}`), skill: parts.label }),
      reason: refusal && say(refusal),
    });
    const loans = state.loans.filter(({ skill }) => skill === key);
    const trainers = state.trainers.filter(({ value }) => value.skill === key);
    const isAsked = requests.some(({ skill, down }) => skill === key && down === undefined);
    const buttons = [
      state.flexible &&
        state.flexible !== key &&
        button("move", flexibleRefusal(spreadOf(state), key), skillAt(standing, key, rank, key)),
      mentoring && !teachingRefusal(state, key) && button("teach"),
      loans.length > 0 && button("leave"),
      training &&
        !isAsked &&
        button(
          game.user.isGM ? "confirm" : "request",
          trainerRefusal(state, key),
          skillAt(standing, key, rank + 1, state.flexible),
        ),
    ];
    return {
      key,
      label: parts.label,
      tier: say(rankName(parts.rank)),
      bonus: rolledBonus(parts),
      chance: chancesOf(parts)[dicey ? "dice" : "flat"],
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
