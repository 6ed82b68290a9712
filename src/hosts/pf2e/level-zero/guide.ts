import { config } from "../../../foundry/config";
import type { HostActor, Update } from "../../../foundry/documents";
import { t } from "../../../foundry/i18n";
import {
  ACCEPT,
  GRADUATION,
  LEVEL_ONE,
  PROMOTION,
  type Build,
  type LevelZeroFacts,
} from "../../../rules/pf2e/level-zero/build";
import { ANY_SKILL } from "../../../rules/pf2e/level-zero/classes";
import type { ApprenticeClass } from "../../../rules/pf2e/level-zero/settings";
import { advance } from "../../../rules/pf2e/level-zero/stages";
import { declaredName, OTHER_SUBCLASS } from "../../../rules/pf2e/level-zero/subclass";
import { STARTING_GP } from "../../../rules/pf2e/level-zero/treasure";
import { signed } from "../../../rules/numbers";
import type { Choice } from "../../../rules/progression/choice";
import { DRAFT } from "../../../rules/progression/draft";
import { refuse, text, type Label } from "../../../rules/text";
import type { Guide, OptionView, Standing } from "../../guide";
import { pf2e } from "../access";
import { cantripName, loadCatalogue } from "./catalogue";
import { untrainGraduate } from "./graduate";
import { apprenticeItems } from "./grants";
import { attributeLabel } from "../labels";
import { skillLabel, stageLabel, traditionLabel, weaponLabel } from "./labels";
import { guidedProgression, kindOf, type OfferedOption } from "./offers";
import { isCharacter } from "./party";
import { keepers, purse, requirePurse } from "./purse";
import type { LevelZeroActor } from "./training";

type Pupil = Standing<LevelZeroFacts, Build | null>;

export const XP_PATH = "system.details.xp.value";
export const LEVEL_PATH = "system.details.level.value";
const FREE_BOOSTS = 4;

const VALUE_LABELS: Record<string, (value: string, actor: HostActor) => string> = {
  skill: skillLabel,
  classSkill: skillLabel,
  weapon: weaponLabel,
  martialWeapon: weaponLabel,
  cantrip: cantripName,
  tradition: traditionLabel,
  attribute: attributeLabel,
  subclass: (value) => declaredName(value) || t("levelZero.otherSubclass"),
  promotion: () => t("levelZero.accept.promotion"),
  graduation: () => t("levelZero.accept.graduation"),
};

function valueLabel(id: string, value: string, actor: HostActor): string {
  return VALUE_LABELS[kindOf(id)]?.(value, actor) ?? value;
}

const benefitText = ({ benefit }: ApprenticeClass): Label => text(`levelZero.benefits.${benefit}`);

function classNote({ benefit, skills, subclass }: ApprenticeClass): Label {
  const gain = text(`levelZero.settings.classes.fields.benefit.options.${benefit}`);
  const ofPath = subclass && t("levelZero.pathSkills", { path: subclass.replaceAll("-", " ") });
  const names = new Set(skills.map((skill) => (skill === ANY_SKILL && ofPath) || skillLabel(skill)));
  return names.size > 0 ? text("levelZero.classNote", { gain, skills: [...names] }) : gain;
}

/** A skill's modifier untrained and trained, whichever of the two it is now. */
function skillChange(actor: LevelZeroActor, skill: string): Pick<OptionView, "before" | "after"> {
  const statistic = actor.skills[actor.items.get(skill)?.slug ?? skill];
  if (!statistic) return {};
  const { enabled, modifiers } = pf2e().settings.variants.pwol;
  const [untrained = 0, trained = 2] = enabled ? modifiers : [];
  const base = statistic.mod - (statistic.rank ? trained : untrained);
  return { before: signed(base + untrained), after: signed(base + trained) };
}

function option(
  { value, label, note, refusal }: OfferedOption,
  { id }: Choice,
  { actor, facts, replay }: Pupil,
): OptionView {
  const view = { label: label ?? valueLabel(id, value, actor), note };
  const kind = kindOf(id);
  const row = kind === "class" && config().levelZero.classes.find(({ name }) => name === value);
  if (row) return { ...view, note: classNote(row) };
  if (refusal || (kind !== "skill" && kind !== "classSkill")) return view;
  const known = [...facts.trained, ...(replay.state?.picks ?? [])];
  if (kind === "classSkill" && known.includes(value)) return { ...view, note: text("levelZero.trainedAlready") };
  if (kind === "skill" && replay.state?.classSkills.includes(value))
    return { ...view, note: text("levelZero.classTrains") };
  return { ...view, ...skillChange(actor as LevelZeroActor, value) };
}

function suggestion({ id, options }: Choice, actor: LevelZeroActor): string | undefined {
  if (id === PROMOTION) return ACCEPT;
  if (kindOf(id) !== "subclass") return undefined;
  if (options.length === 1) return OTHER_SUBCLASS;
  return options.find(({ value }) => declaredName(value) === actor.deity?.name)?.value;
}

/** What the sheet still lacks, or has too early. Intelligence and the background decide the picks. */
export function buildNotes(actor: LevelZeroActor): Label[] {
  const { manual, boosts } = actor.system.build.attributes;
  const unspent = manual ? 0 : FREE_BOOSTS - boosts[1].length;
  return [
    ...(actor.ancestry && actor.background ? [] : [text("levelZero.notes.origins")]),
    ...(unspent > 0 ? [text("levelZero.notes.boosts", { count: unspent })] : []),
    ...(actor.class ? [text("levelZero.notes.hasClass", { name: actor.class.name })] : []),
  ];
}

export const guide: Guide<LevelZeroFacts, Build | null> = {
  progression: guidedProgression,
  keepers,
  option,

  async load(actor) {
    if (isCharacter(actor) && actor.level === 0) await loadCatalogue();
  },

  gains(level, { replay: { state } }) {
    if (level !== 0 || !state) return [];
    const { apprentice, classSkills } = state;
    const skills = classSkills.map((skill) => skillLabel(skill));
    return [
      text("levelZero.gains.training"),
      text("levelZero.gains.money", { gp: STARTING_GP }),
      ...(skills.length > 0 ? [text("levelZero.gains.classSkills", { skills })] : []),
      ...(apprentice && apprentice.benefit !== "none" ? [benefitText(apprentice)] : []),
    ];
  },

  asks: (level, { replay }) => (level === 1 && replay.state ? [text("levelZero.choices.graduation")] : []),

  describe({ choice, value }, { actor }) {
    const kind = kindOf(choice);
    const name = valueLabel(choice, String(value), actor);
    return kind in VALUE_LABELS || kind === "class" || choice === LEVEL_ONE
      ? text(`levelZero.history.${kind}`, { name })
      : name;
  },

  step({ choice, entry }, { actor }) {
    if (entry && entry.save !== DRAFT) return undefined;
    const kind = kindOf(choice.id);
    if (choice.options.length === 0) return { hint: text("levelZero.noOffers") };
    const isExplained =
      ["promotion", "graduation", "class", "subclass", "cantrip"].includes(kind) && !choice.id.endsWith("2");
    return {
      hint: isExplained ? text(`levelZero.hints.${kind}`, { xp: config().levelZero.xpPerStage }) : undefined,
      suggested: suggestion(choice, actor as LevelZeroActor),
      ...(kind === "graduation" && { template: "level-zero-graduation-step", data: { chosen: !!entry } }),
    };
  },

  summary({ replay: { state, steps }, facts }) {
    if (!state) return [];
    const promotion = steps.find(({ entry }) => entry?.choice === PROMOTION && entry.save === DRAFT);
    const xp = facts.xp - Number(promotion?.choice.inputs?.xp ?? 0);
    return [
      { label: text("levelZero.stage"), value: stageLabel(state) },
      { label: text("levelZero.xp"), value: `${xp} / ${config().levelZero.xpPerStage}` },
    ];
  },

  notes({ actor, replay, saved }) {
    if (!replay.state) return [];
    const pupil = actor as LevelZeroActor;
    const lacksFeat =
      saved.state?.picks.length === 0 && !pupil.itemTypes.feat.some(({ category }) => category === "ancestry");
    return [...buildNotes(pupil), ...(lacksFeat ? [text("levelZero.notes.ancestryFeat")] : [])];
  },

  beforeSave(entries, { facts }): Update | undefined {
    if (!entries.some(({ choice }) => choice === PROMOTION)) return undefined;
    return { [XP_PATH]: advance(config().levelZero, "commoner", facts.xp).xp };
  },

  beforeUndo(entries, { actor, facts }): Update | undefined {
    requirePurse(actor as LevelZeroActor, entries);
    const graduation = entries.find(({ choice }) => choice === GRADUATION);
    if (graduation) return untrainGraduate(actor as LevelZeroActor, graduation);
    const step = entries.find(({ choice }) => choice === PROMOTION || choice === LEVEL_ONE);
    if (!step) return undefined;
    const refund = { [XP_PATH]: facts.xp + (Number(step.inputs?.xp) || 0) };
    if (step.choice === PROMOTION) return facts.level === 0 ? refund : undefined;
    if (facts.level > 1 || (actor as LevelZeroActor).class)
      refuse("levelZero.graduation.cannotUndo", { name: actor.name });
    return { ...refund, [LEVEL_PATH]: 0 };
  },

  possessions: ({ actor, replay: { state } }) => (state ? [...purse(actor), ...apprenticeItems(state)] : []),
};
