import { config } from "../../foundry/config";
import type { Json } from "../../rules/json";
import type { Choice, Option } from "../../rules/progression/choice";
import type { Entry } from "../../rules/progression/ledger";
import type { Label } from "../../rules/text";
import type { TwentySidedFacts, TwentySidedState } from "../../rules/twenty-sided/build";
import { classNamed, topsUpHitPoints } from "../../rules/twenty-sided/classes";
import { gemOf, rolledTable } from "../../rules/twenty-sided/gem-making";
import { gemAt, rolledGrade, GEM_TAGS } from "../../rules/twenty-sided/gems";
import { keptNumber, say, UNNAMED } from "../../rules/twenty-sided/journey";
import { findNamed } from "../../rules/twenty-sided/names";
import type { OptionView, Standing } from "../guide";

export type Adventurer = Standing<TwentySidedFacts, TwentySidedState>;

const KINDS: [RegExp, string][] = [
  [/\.list\..*\.change$/, "change"],
  [/\.list\./, "list"],
  [/\.hitDie\./, "hitDie"],
  [/\.option\.learn\d\./, "learn"],
  [/\.option\.class$/, "multiclass"],
  [/\.pick\d$/, "pick"],
];

const SIMPLE_KINDS = [
  "class",
  "gold",
  "hp",
  "grade",
  "tag",
  "table",
  "keep",
  "feat",
  "fate",
  "draw",
  "feature",
  "systemClass",
  "systemRoll",
];

/** What a choice is about, from its id. */
export function kindOf(id: string): string | undefined {
  return KINDS.find(([pattern]) => pattern.test(id))?.[1] ?? SIMPLE_KINDS.find((kind) => id.endsWith(`.${kind}`));
}

export function nameOrBlank(name: string, kind: string): Label {
  return name === UNNAMED ? say(`unnamed.${kind === "feat" || kind === "fate" ? kind : "list"}`) : name;
}

/** An answer in words. The value may be junk. */
export function valueLabel(id: string, value: string, facts: TwentySidedFacts): Label {
  const kind = kindOf(id) ?? "";
  if (kind === "pick" && ["heroic", "gem", "feat", "fate"].includes(value)) return say(`option.${value}.label`);
  if (kind === "tag" && GEM_TAGS.some((tag) => tag === value)) return say(`tag.${value}`);
  if (kind === "keep") return say("gem", gemOf(value));
  if (kind === "hitDie") return say("die", { faces: value });
  if (kind === "systemRoll" && value === "0") return say("notRolled");
  if (kind !== "systemClass") return nameOrBlank(value, kind);
  const [classId, level = ""] = value.split(" ");
  return say("classLevel", { name: facts.systemClasses?.find((own) => own.id === classId)?.name ?? "?", level });
}

function heroicNote({ level, inputs }: Choice, { facts }: Adventurer): Label {
  const [sole, other] = facts.systemClasses ?? [];
  if (sole && level === 1) return say("option.heroic.first");
  const faces = sole ? !other && sole.die : inputs?.die;
  if (typeof faces !== "number") return say("option.heroic.unknown");
  return say(facts.systemLevels && !sole && !topsUpHitPoints(facts) ? "option.heroic.byHand" : "option.heroic.note", {
    faces,
  });
}

function noteFor({ value, from = 0, to }: Option, choice: Choice, standing: Adventurer): Label | undefined {
  const settings = config().twentySided;
  switch (kindOf(choice.id)) {
    case "pick":
      return value === "heroic" ? heroicNote(choice, standing) : say(`option.${value}.note`);
    case "systemRoll":
      return say("topUp", { hp: (to ?? 0) - from });
    case "keep":
      return findNamed(settings.gemDescriptions, gemOf(value).name)?.description;
    case "feat":
      return findNamed(settings.feats, value)?.description;
    case "feature": {
      if (value === UNNAMED) return undefined;
      const features = classNamed(settings, String(choice.inputs?.className))?.features ?? [];
      const description = features.find(({ name }) => name === value)?.description ?? "";
      return say("featureNote", { level: to ?? 1, description });
    }
    case "multiclass": {
      const essentials = classNamed(settings, value)?.essentials ?? [];
      return essentials.length > 0 ? say("essentials", { names: essentials }) : say("noEssentials");
    }
    default:
      return undefined;
  }
}

export function optionView(option: Option, choice: Choice, standing: Adventurer): OptionView {
  return {
    label: valueLabel(choice.id, option.value, standing.facts),
    note: noteFor(option, choice, standing) || undefined,
  };
}

function rollLabels(kind: string | undefined, entry: Entry, totals: readonly Json[]): Label[] {
  const rows = rolledTable(entry)?.rows ?? [];
  return totals.map(Number).map((total) => {
    if (kind === "grade")
      return say(entry.inputs?.unset ? "rolled.gradeUnset" : "rolled.grade", { total, grade: rolledGrade(total) });
    if (kind === "hp") return say("rolled.hp", { total, hp: total + (keptNumber(entry, "modifier") ?? 0) });
    const name = gemAt(rows, total);
    return name ? say("rolled.table", { total, name }) : String(total);
  });
}

function describeEvent(entry: Entry, { facts, saved }: Adventurer): Label {
  const change = saved.state.changes.find(({ id }) => id === entry.id || id === entry.value);
  if (!change || !["request", "approve", "decline", "apply"].includes(entry.choice)) return say("history.other");
  const value = valueLabel(change.choice, change.value, facts);
  return say(`history.${entry.choice}`, { value, timing: say(`timing.${change.timing}`) });
}

export function describeEntry(entry: Entry, standing: Adventurer): Label {
  if (entry.kind !== "answer" && entry.kind !== "roll") return describeEvent(entry, standing);
  const kind = kindOf(entry.choice);
  if (!kind) return say("history.other");
  const owner = standing.saved.state.lists.find(
    ({ id }) => entry.choice === id || entry.choice.startsWith(`${id}.`),
  )?.owner;
  const value = Array.isArray(entry.value)
    ? rollLabels(kind, entry, entry.value)
    : valueLabel(entry.choice, String(entry.value), standing.facts);
  return say(`history.${kind}`, { value, level: entry.level, owner: owner ?? say("history.owner") });
}
