import { config } from "../../foundry/config";
import type { HostActor } from "../../foundry/documents";
import { say as inWords } from "../../foundry/i18n";
import { ledgerOfActor } from "../../foundry/ledger";
import { signed } from "../../rules/numbers";
import { ROLL } from "../../rules/progression/replay";
import { refuse, type Label } from "../../rules/text";
import type { TwentySidedFacts, TwentySidedState } from "../../rules/twenty-sided/build";
import { classNamed, featuresOf } from "../../rules/twenty-sided/classes";
import { say } from "../../rules/twenty-sided/journey";
import type { Guide } from "../guide";
import type { Figure } from "../host";
import { systemAdapter } from "./adapter";
import { progression } from "./character";
import { pathsOf, readMapped } from "./mapping";
import { tableActions } from "./port";
import { keepers, possessionsOf } from "./possessions";
import { describeEntry, kindOf, optionView, type Adventurer } from "./wording";

/** Where the character stands. Maximum HP is the actor's own where that is mapped. */
export function figuresOf(actor: HostActor, state: TwentySidedState): Figure[] {
  const unset = say("unset");
  const values = {
    level: state.level,
    mainClass: state.mainClass ?? unset,
    maxHp: readMapped(actor, pathsOf()).values.maxHp ?? state.maxHp,
    skillBonus: state.skillBonusUnset ? unset : signed(state.skillBonus),
    intuition: state.intuition,
  };
  return Object.entries(values).flatMap(([field, value]) =>
    value === undefined ? [] : { label: say(`field.${field}.label`), value: inWords(value) },
  );
}

export function notesOf({ actor, replay: { state, pending } }: Pick<Adventurer, "actor" | "replay">): Label[] {
  const picking = pending.some(({ id }) => kindOf(id) === "pick") || state.grants.some(({ kind }) => kind === "heroic");
  return [
    ...(state.levelsOwed > 0 ? [say("note.levelsOwed", { level: state.level + state.levelsOwed })] : []),
    ...(picking ? (systemAdapter()?.heroicWarnings(actor) ?? []) : []),
  ];
}

export const guide: Guide<TwentySidedFacts, TwentySidedState> = {
  progression,
  option: optionView,
  describe: describeEntry,
  possessions: possessionsOf,
  keepers,
  notes: notesOf,
  summary: ({ actor, replay }) => figuresOf(actor, replay.state),

  gains(level, { facts, replay: { state } }) {
    const settings = config().twentySided;
    const bonus = settings.skillBonus[level] ?? 0;
    const rises = facts.skillBonus === undefined && level > 0 && bonus !== settings.skillBonus[level - 1];
    const features =
      level <= facts.level
        ? state.features.filter((feature) => feature.source === "class" && feature.level === level)
        : featuresOf(classNamed(settings, state.mainClass)).filter((feature) => feature.level === level);
    return [
      ...(rises ? [say("gain.skillBonus", { bonus: signed(bonus) })] : []),
      ...features.map(({ name }) => name),
      ...(level > facts.startingLevel ? settings.milestoneEffects : []),
    ];
  },

  asks(level, { replay: { state } }) {
    const settings = config().twentySided;
    if (level === 0) return [];
    const hasOption = classNamed(settings, state.mainClass)?.optionLevels.includes(level);
    return [say("choice.pick"), ...(hasOption ? [say("award.option")] : [])];
  },

  step({ choice, entry, refused }, standing) {
    const { state } = standing.replay;
    const kind = kindOf(choice.id);
    const [only, other] = choice.options.filter((option) => !option.refusal);
    const isForced = (kind === "keep" || kind === "multiclass" || kind === "systemClass") && !other;
    const first = state.features.find(
      ({ source, className }) => source === "option" && className === choice.inputs?.className,
    );
    const isFirstFeature = kind === "feature" && first?.anchor === entry?.id;
    const tags =
      kind === "tag" &&
      only &&
      !refused &&
      choice.options.map(({ value }) => ({ value, label: inWords(say(`tag.${value}`)) }));
    return {
      ...(tags && { template: "gem-tags", data: { tags } }),
      suggested: isForced ? only?.value : undefined,
      hint: isFirstFeature ? firstTimeGains(String(choice.inputs?.className)) : gemSoFar(choice.id, standing),
    };
  },

  /** One click takes a tag and rolls on its table. */
  async command(_name, { choice: id = "", value = "" }, { actor }) {
    const roll = { id: id.replace(/tag$/, "table"), value: ROLL };
    const isRolled = ledgerOfActor(actor).live.some(({ choice }) => choice === roll.id);
    await (await tableActions.load()).save(actor, [{ id, value }, ...(isRolled ? [] : [roll])]);
  },

  beforeSave(_entries, { actor }) {
    return systemAdapter()?.isAdvancing(actor)
      ? refuse("twentySided.dnd5e.advancing", { name: actor.name })
      : undefined;
  },
};

function firstTimeGains(name: string): Label {
  const data = classNamed(config().twentySided, name);
  const unset = say("notEntered");
  return say("note.firstTime", { name, mark: data?.markOfFate || unset, action: data?.inspiredAction || unset });
}

/** Beside each step of making a Gem: the Grade that its award fixed, and the dice rolled for it. */
function gemSoFar(id: string, standing: Adventurer): Label | undefined {
  if (!["tag", "table", "keep"].includes(kindOf(id) ?? "")) return undefined;
  const stem = id.slice(0, id.lastIndexOf(".") + 1);
  const grade = standing.facts.awards.find((award) => stem.includes(`.award.${award.id}.`))?.grade;
  const rolls = standing.replay.steps.flatMap(({ entry, choice }) => {
    if (entry?.kind !== "roll" || !choice.id.startsWith(stem)) return [];
    // The faces may now be read on another table than the one they were rolled on.
    return describeEntry(kindOf(choice.id) === "table" ? { ...entry, inputs: choice.inputs } : entry, standing);
  });
  return [...(grade === undefined ? [] : [say("note.fixedGrade", { grade })]), ...rolls].map(inWords).join(" · ");
}
