import { config } from "../../../foundry/config";
import type { Update } from "../../../foundry/documents";
import { signed } from "../../../rules/numbers";
import { POTENCY_PATH } from "../../../rules/pf2e/abp/potency";
import { readRetraining, RETRAINING, RETRAINING_DAYS } from "../../../rules/pf2e/abp/retraining";
import { APEX, APEX_INCLUDED, type AbpFacts, type AbpState } from "../../../rules/pf2e/abp/rules";
import { APEX_LEVEL, RISES, withApex } from "../../../rules/pf2e/abp/table";
import type { Option } from "../../../rules/progression/choice";
import type { Entry } from "../../../rules/progression/ledger";
import { text, type Label } from "../../../rules/text";
import type { Guide, OptionView, Standing } from "../../guide";
import type { Attribute } from "../system";
import { attributeLabel, rankLabel } from "../labels";
import { modifierWith, skillLabel, skillStatistic } from "./labels";
import { abpProgression, type Pc } from "./progression";
import { retrainingNote } from "./retraining";

type AbpStanding = Standing<AbpFacts, AbpState>;

export const APEX_PATH = "system.build.attributes.apex";

const isApex = ({ choice }: Entry): boolean => choice.startsWith(APEX);

function skillOption({ value, from, to }: Option, actor: Pc): OptionView {
  const statistic = skillStatistic(actor, value);
  const label = skillLabel(actor, value);
  if (!statistic) return { label };
  const note = rankLabel(statistic.rank);
  if (from === undefined || to === undefined) return { label, note };
  return { label, note, before: signed(modifierWith(statistic, from)), after: signed(modifierWith(statistic, to)) };
}

function apexChange(actor: Pc, attribute: string): Pick<OptionView, "before" | "after"> {
  const { mod } = actor.system.abilities[attribute as Attribute];
  return { before: signed(mod), after: signed(withApex(mod)) };
}

function describe(entry: Entry, { actor }: AbpStanding): Label {
  const { choice, value } = entry;
  const pc = actor as Pc;
  if (choice.startsWith(APEX)) return text("abp.apex.chosen", { attribute: attributeLabel(value) });
  if (choice === APEX_INCLUDED) return text(`abp.apex.log.${value === "add" ? "add" : "included"}`);
  const step = POTENCY_PATH.find(({ id }) => id === choice);
  if (step) return text("abp.picked", { skill: skillLabel(pc, value), to: step.to, level: step.level });
  const retraining = Object.values<string>(RETRAINING).includes(choice) && readRetraining(value);
  if (!retraining) return text("abp.unreadable");
  return text(`abp.retrain.log.${retraining.waived ? "waived" : choice}`, {
    from: skillLabel(pc, retraining.from),
    to: skillLabel(pc, retraining.to),
    days: RETRAINING_DAYS,
  });
}

/** The skills that rise at this level without a choice, once they are known. */
function forcedRises(level: number, { actor, replay }: AbpStanding): Label[] {
  return POTENCY_PATH.filter((step) => step.level === level && !step.id).map(({ among = [], to }) => {
    const skills = among.flatMap((place) => replay.state.places[place]?.skill ?? []);
    return skills.length === among.length
      ? text("abp.gain.forced", { skills: skills.map((skill) => skillLabel(actor as Pc, skill)), to })
      : text(`abp.gain.forced${level}`);
  });
}

export const abpGuide: Guide<AbpFacts, AbpState> = {
  progression: abpProgression,

  gains(level, standing) {
    const reached = (levels: readonly number[]): number => levels.indexOf(level) + 1;
    const automatic = Object.entries(RISES)
      .filter(([, levels]) => reached(levels))
      .map(([name, levels]) => text(`abp.gain.${name}`, { bonus: reached(levels), dice: reached(levels) + 1 }));
    const house = config()
      .abp.extraPotency.filter(({ levels }) => reached(levels))
      .map(({ target, levels }) => text(`abp.gain.${target}`, { bonus: reached(levels) }));
    const { apex } = standing.facts;
    const honoured = level === APEX_LEVEL && apex ? [text("abp.apex.chosen", { attribute: attributeLabel(apex) })] : [];
    return [...automatic, ...house, ...forcedRises(level, standing), ...honoured];
  },

  asks(level, { facts }) {
    const picks = POTENCY_PATH.filter((step) => step.level === level && step.id);
    const apex = level === APEX_LEVEL && !facts.apex ? [text("abp.apex.choose")] : [];
    return [...picks.map(({ among, to }) => text(among ? "abp.raise" : "abp.add", { to })), ...apex];
  },

  option(option, { id }, { actor, replay, saved }) {
    const pc = actor as Pc;
    if (id.startsWith(APEX)) {
      const change = pc.system.build.attributes.manual ? {} : apexChange(pc, option.value);
      return { label: attributeLabel(option.value), ...change };
    }
    if (id !== APEX_INCLUDED) return skillOption(option, pc);
    const { apex } = replay.state;
    const change = option.value === "add" && apex && !saved.state.addsApex ? apexChange(pc, apex) : {};
    return { label: text(`abp.apex.${option.value}Option`), ...change };
  },

  describe,

  step({ choice }) {
    if (choice.id.startsWith(APEX)) return { hint: text("abp.apex.hint") };
    return choice.options.length === 0 ? { hint: text("abp.pickEarlierFirst") } : undefined;
  },

  summary: ({ actor, replay }) =>
    Object.entries(replay.state.potency)
      .sort(([, a], [, b]) => b - a)
      .map(([skill, bonus]) => ({ label: skillLabel(actor as Pc, skill), value: signed(bonus) })),

  notes: ({ actor }) => [retrainingNote(actor as Pc) ?? []].flat(),

  beforeSave(entries): Update | undefined {
    const apex = entries.find(isApex);
    return apex && { [APEX_PATH]: apex.value };
  },

  beforeUndo(entries, { facts }): Update | undefined {
    const apex = entries.find(isApex);
    return apex && apex.value === facts.apex ? { [APEX_PATH]: apex.inputs?.previous ?? null } : undefined;
  },
};
