import type { Json } from "../json";
import type { Text } from "../text";
import type { Award } from "./awards";
import type { Multiclass } from "./build";
import { classKey, classNamed, levelId, noSuchClass } from "./classes";
import { Duplicates, essentialsOf } from "./duplicates";
import { inWords, judgeWords, say, UNNAMED, VARIANT, type Journey } from "./journey";
import { findNamed, hasName, sameName } from "./names";
import type { ClassData } from "./settings";

/** One Multiclass Option: first it is put in a Class, then it takes a Feature. */
interface Slot {
  readonly id: string;
  readonly level: number;
  readonly award?: Award;
  target?: Multiclass;
}

function earnedSlots({ config, facts, state }: Journey): Slot[] {
  const scheduled = state.levels.flatMap(({ level, className }) => {
    const classLevel = state.levels.slice(0, level).filter((record) => record.className === className).length;
    const due = classNamed(config, className)?.optionLevels.includes(classLevel);
    return due ? [{ id: `${levelId(level)}.option`, level }] : [];
  });
  const given = facts.awards
    .filter((award) => award.kind === "option")
    .map((award) => ({ id: `${VARIANT}.award.${award.id}.option`, level: Math.min(award.level, facts.level), award }));
  return [...scheduled, ...given];
}

function learnPicks(journey: Journey, multiclass: Multiclass, slot: Slot): void {
  const listed = journey.config.multiclassPicks;
  for (const number of [1, 2]) {
    const id = `${slot.id}.learn${number}.${classKey(journey.config, multiclass.name)}`;
    const repeated = (value: Json): Text | undefined =>
      value !== UNNAMED && hasName(multiclass.picks, String(value)) ? say("refusal.picked") : undefined;
    const free = listed.length === 0 || journey.walk.peek(id)?.inputs?.free === true;
    const decision = journey.decide({
      id,
      level: slot.level,
      label: say(free ? "choice.learnUnset" : "choice.learn", { number, name: multiclass.name }),
      optional: true,
      options: listed.map((value) => ({ value, refusal: repeated(value) })),
      ...(free && { ...inWords(journey, id, listed), judge: (value) => judgeWords(value) ?? repeated(value) }),
      inputs: { free },
    });
    if (decision) multiclass.picks.push(decision.value);
  }
}

function enterClass(journey: Journey, data: ClassData, slot: Slot, anchor: string): Multiclass {
  const { level } = slot;
  const multiclass = { name: data.name, since: level, options: 0, level: 0, picks: [] };
  journey.state.multiclasses.push(multiclass);
  const duplicates = new Duplicates(journey, data.name);
  for (const name of essentialsOf(data)) {
    const held = { name, className: data.name, level, anchor, data: findNamed(data.features, name) };
    journey.state.features.push({ ...held, source: "essential", ...duplicates.asEssential(name) });
  }
  learnPicks(journey, multiclass, slot);
  return multiclass;
}

function chooseClass(journey: Journey, slot: Slot, slots: readonly Slot[]): void {
  const { config, facts, state } = journey;
  const id = `${slot.id}.class`;
  // After a Level loss the Options already taken stay, and only the Level in the Class shrinks.
  const ceiling = Math.max(facts.level, journey.walk.peek(id)?.spent ?? 0);
  const refusal = (name: string): Text | undefined => {
    if (sameName(name, state.mainClass ?? "")) return say("refusal.mainClass");
    const named = state.multiclasses.find((multiclass) => multiclass.name === name);
    const taken = named ? slots.filter(({ target }) => target === named).length : 0;
    if (taken >= ceiling) return say("refusal.aboveLevel", { level: ceiling });
    if (named || state.multiclasses.length === 0) return undefined;
    if (state.multiclasses.length > 1) return say("refusal.third");
    // An Option given by hand belongs to no Level, so the Level at which it is spent decides.
    const earned = slot.award ? ceiling : slot.level;
    return earned < config.secondClassLevel ? say("refusal.second", { level: config.secondClassLevel }) : undefined;
  };
  const options = config.classes.map(({ name }) => ({ value: name, refusal: refusal(name) }));
  const decision = journey.decide({
    id,
    level: slot.level,
    label: say("choice.multiclass"),
    options: options.toSorted((a, b) => Number(!!a.refusal) - Number(!!b.refusal)),
    judge(value) {
      const renamed = classNamed(config, String(value));
      return renamed ? refusal(renamed.name) : noSuchClass(value);
    },
    inputs: { award: slot.award },
  });
  const data = classNamed(config, decision?.value);
  if (decision && data)
    slot.target = findNamed(state.multiclasses, data.name) ?? enterClass(journey, data, slot, decision.entry.id);
}

function chooseFeature(journey: Journey, { id: slotId, level, target }: Slot): void {
  const { config, facts, state, walk } = journey;
  const data = classNamed(config, target?.name);
  if (!target || !data) return;
  const id = `${slotId}.feature`;
  const reach = target.options + (config.countCurrentOption ? 2 : 1);
  const duplicates = new Duplicates(journey, data.name);
  const essentials = essentialsOf(data);
  const listed = data.features.filter(({ name }) => !hasName(essentials, name));
  const free = listed.length === 0 || walk.peek(id)?.inputs?.free === true;
  const refusal = (name: string, needs: number): Text | undefined =>
    duplicates.refusal(name) ?? (needs > reach ? say("refusal.reach", { needs, reach }) : undefined);
  const judge = (value: Json): Text | undefined => {
    if (free && value === UNNAMED) return undefined;
    const known = findNamed(listed, String(value));
    if (known) return refusal(known.name, known.level);
    return judgeWords(value) ?? refusal(String(value), 1) ?? (free ? undefined : say("refusal.noSuchFeature"));
  };
  const options = listed
    .map((feature) => ({ value: feature.name, refusal: refusal(feature.name, feature.level), to: feature.level }))
    .sort((a, b) => Number(!!a.refusal) - Number(!!b.refusal) || a.to - b.to);
  const decision = journey.decide({
    ...(free && inWords(journey, id, [])),
    id,
    level,
    label: say(listed.length > 0 ? "choice.feature" : "choice.featureUnset", { name: data.name, reach }),
    options: options.length > 0 ? options : [{ value: UNNAMED }],
    judge,
    inputs: { free, className: data.name },
  });
  if (!decision) return;
  const feature = findNamed(listed, decision.value);
  const name = feature?.name ?? decision.value;
  state.features.push({
    name,
    className: data.name,
    level,
    source: "option",
    data: feature,
    anchor: decision.entry.id,
    ...duplicates.asOption(name),
  });
  target.options++;
  target.level = Math.min(target.options, facts.level);
}

/** Options count in the order they were taken, which need not be the order they were earned. */
export function walkMulticlassing(journey: Journey): void {
  if (journey.state.mainClass === undefined) return;
  const slots = earnedSlots(journey);
  const steps = slots.flatMap((slot) => {
    const named = journey.orderOf(`${slot.id}.class`);
    return [
      { order: named, take: () => chooseClass(journey, slot, slots) },
      { order: Math.max(named, journey.orderOf(`${slot.id}.feature`)), take: () => chooseFeature(journey, slot) },
    ];
  });
  for (const step of steps.sort((a, b) => a.order - b.order)) step.take();
}
