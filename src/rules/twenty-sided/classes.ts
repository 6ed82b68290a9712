import type { Json } from "../json";
import { range } from "../numbers";
import type { Entry } from "../progression/ledger";
import type { LevelRecord, TwentySidedFacts } from "./build";
import type { Text } from "../text";
import { say, VARIANT, type Decision, type Journey } from "./journey";
import { findNamed, hasName, lastingKey, sameName, uniqueNames } from "./names";
import type { ClassData, FeatureData, TwentySidedConfig } from "./settings";

const HIT_DICE = ["4", "6", "8", "10", "12", "20"];

export const levelId = (level: number): string => `${VARIANT}.level${level}`;

export function classNamed(config: TwentySidedConfig, name: string | undefined): ClassData | undefined {
  return name === undefined ? undefined : findNamed(config.classes, name);
}

export function classKey(config: TwentySidedConfig, name: string): string {
  return lastingKey(classNamed(config, name) ?? { name });
}

export const noSuchClass = (name: Json): Text => say("refusal.noSuchClass", { name: String(name) });

/** A Class's whole list. An Essential Feature that the GM has not entered counts as one of Class Level 1. */
export function featuresOf(data: ClassData | undefined): FeatureData[] {
  if (!data) return [];
  const unlisted = data.essentials.filter((name) => !findNamed(data.features, name));
  const blank = { level: 1, formerNames: [], description: "", uuid: "", options: [], fixed: false };
  return [...unlisted.map((name) => ({ ...blank, name })), ...data.features];
}

function classAt(journey: Journey, level: number): string | undefined {
  const { config, facts, state, walk } = journey;
  const id = `${levelId(level)}.class`;
  const options = config.classes.map(({ name }) => ({ value: name }));
  const judge = (value: Json): Text | undefined => (classNamed(config, String(value)) ? undefined : noSuchClass(value));
  const ask = (label: Text): string | undefined =>
    classNamed(config, journey.decide({ id, level, label, options, judge })?.value)?.name;
  if (level === 1) {
    return facts.mainClass
      ? (classNamed(config, facts.mainClass)?.name ?? facts.mainClass)
      : ask(say("choice.mainClass"));
  }
  // A Class chosen for a Level stands after the setting is switched off, and played Levels are not asked again.
  const asked = walk.peek(id) ?? (config.classPerLevel && level > (facts.playedLevels ?? 0));
  return asked ? ask(say("choice.class")) : state.mainClass;
}

/** Records a Class for every Level, with the Features that its Class Level brings. */
export function walkClasses(journey: Journey): void {
  const { config, facts, state, walk } = journey;
  if (facts.mainClass) walk.setAside((entry) => entry.choice === `${levelId(1)}.class`);
  for (const level of range(1, facts.level)) {
    const className = classAt(journey, level);
    state.levels.push({ level, className, picks: [] });
    if (className === undefined) continue;
    if (level === 1) state.mainClass = className;
    const classLevel = state.levels.filter((record) => record.className === className).length;
    const anchor = walk.peek(`${levelId(level)}.pick1`)?.id;
    for (const data of featuresOf(classNamed(config, className))) {
      if (data.level !== classLevel) continue;
      state.features.push({ name: data.name, className, level, source: "class", data, anchor });
    }
  }
}

/** Multiclassing adds only the Class's name and Martial. Tags entered for the character replace their Classes' own. */
export function tagsAt({ config, facts, state }: Journey, level: number): string[] {
  const levelled = new Set(state.levels.slice(0, level).flatMap(({ className }) => className ?? []));
  const own = facts.tags ?? [...levelled].flatMap((name) => [name, ...(classNamed(config, name)?.tags ?? [])]);
  const gained = state.multiclasses
    .filter(({ since }) => since <= level)
    .flatMap(({ name }) => (hasName(classNamed(config, name)?.tags ?? [], "Martial") ? [name, "Martial"] : [name]));
  return uniqueNames([...own, ...gained]);
}

/** The character's own Hit Die stands for their Main Class. */
export function knownHitDie({ config, facts, state }: Journey, className: string | undefined): number | undefined {
  const isMain = className === undefined || sameName(className, state.mainClass ?? "");
  return (isMain ? facts.hitDie : undefined) ?? (classNamed(config, className)?.hitDie || undefined);
}

/** The game system rolls the Hit Die and the module cannot see the roll, but may add to Maximum HP. */
export function topsUpHitPoints({ systemLevels, systemClasses, writes }: TwentySidedFacts): boolean {
  return !!systemLevels && !systemClasses && !!writes?.includes("maxHp");
}

export interface HitDie {
  readonly faces?: number;
  /** The answer that gave it, if it had to be asked. */
  readonly entry?: Entry;
}

/** Gives each Level's Hit Die, asking once for each Class that has none, if the module has hit points to add. */
export function hitDice(journey: Journey): (record: LevelRecord) => HitDie {
  const isNeeded = !journey.facts.systemLevels || topsUpHitPoints(journey.facts);
  const answered = new Map<string, Decision | undefined>();
  journey.walk.setAside((entry) => entry.choice.startsWith(`${VARIANT}.hitDie.`));
  return ({ className, level }) => {
    const known = knownHitDie(journey, className);
    if (known || className === undefined || !isNeeded) return { faces: known };
    if (!answered.has(className)) {
      const decision = journey.decide({
        id: `${VARIANT}.hitDie.${classKey(journey.config, className)}`,
        level,
        label: say("choice.hitDie", { name: className }),
        options: HIT_DICE.map((value) => ({ value })),
      });
      answered.set(className, decision);
    }
    const decision = answered.get(className);
    return { faces: decision && Number(decision.value), entry: decision?.entry };
  };
}
