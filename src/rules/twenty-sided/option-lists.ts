import { range } from "../numbers";
import type { Option } from "../progression/choice";
import type { Text } from "../text";
import type { HeldFeature } from "./build";
import { classKey } from "./classes";
import { TRAIT_OF_POWER } from "./duplicates";
import { inWords, say, VARIANT, type Journey } from "./journey";
import { findNamed, hasName, lastingKey, nameKey, sameName } from "./names";
import type { Ability, TwentySidedConfig } from "./settings";

/** The list of a Feature or Feat, from which the character holds one option. */
interface List {
  readonly id: string;
  readonly owner: string;
  readonly level: number;
  readonly options: Ability["options"];
  readonly fixed: boolean;
  value?: string;
}

export function featureListId(config: TwentySidedConfig, feature: HeldFeature): string {
  return `${VARIANT}.list.${classKey(config, feature.className)}.${lastingKey(feature.data ?? feature)}`;
}

function heldLists({ config, state }: Journey): List[] {
  const features = state.features
    // A multiclassed Trait of Power is asked for even before the GM has entered the traits.
    .filter(
      ({ name, only, source, data }) =>
        !only && (data?.options.length || (source === "essential" && sameName(name, TRAIT_OF_POWER))),
    )
    .map((feature) => ({ ...feature, id: featureListId(config, feature) }));
  const feats = state.feats
    .filter(({ data }) => data?.options.length)
    .map((feat) => ({ ...feat, id: `${feat.id}.list.${lastingKey(feat.data ?? feat)}` }));
  return [...features, ...feats].map(({ id, name, level, data }) => ({
    id,
    owner: name,
    level,
    options: data?.options ?? [],
    fixed: data?.fixed ?? false,
  }));
}

class Lists {
  readonly all: List[];
  readonly #abilities: Set<string>;

  constructor(private readonly journey: Journey) {
    const { features, feats } = journey.state;
    this.all = heldLists(journey);
    this.#abilities = new Set([...features, ...feats].map(({ name }) => nameKey(name)));
  }

  /** Other held options that would lose a Prerequisite if this list's option went. */
  neededBy(list: List): string[] {
    const { value } = list;
    if (value === undefined || this.#holds(value, list)) return [];
    return this.all.flatMap((other) => {
      const held = other === list || other.value === undefined ? undefined : findNamed(other.options, other.value);
      return held && hasName(held.requires, value) ? [held.name] : [];
    });
  }

  pick(list: List): void {
    const { id, level, owner } = list;
    const question = list.options.length > 0 ? { id, options: this.#options(list) } : inWords(this.journey, id, []);
    const entry = this.journey.ask({ ...question, level, label: say("choice.list", { name: owner }) });
    list.value = entry && String(entry.value).trim();
  }

  changeAtLevel(list: List, id: string, level: number): void {
    if (list.value === undefined) return;
    const needed = this.neededBy(list);
    const locked = needed.length > 0 ? say("refusal.prerequisite", { name: list.value, needed }) : undefined;
    const entry = this.journey.ask({
      id,
      level,
      label: say("choice.change", { name: list.owner, value: list.value }),
      optional: true,
      options: this.#options(list)
        .filter(({ value }) => value !== list.value)
        .map(({ value, refusal }) => ({ value, refusal: locked ?? refusal })),
    });
    if (entry) list.value = String(entry.value);
  }

  /** An agreed change may go against a "cannot be changed" mark or a dependent option, but not its own Prerequisites. */
  changeByAgreement(list: List, value: string): void {
    if (list.value === undefined) return;
    const option = findNamed(list.options, value);
    const reason = option ? this.#unmet(list, option.requires) : list.options.length > 0 && say("refusal.noSuchOption");
    if (reason) this.journey.walk.report(say("change.illegal", { label: list.owner, reason }));
    else list.value = option?.name ?? value;
  }

  #options(list: List): Option[] {
    return list.options.map(({ name, requires }) => ({ value: name, refusal: this.#unmet(list, requires) }));
  }

  #unmet(list: List, requires: readonly string[]): Text | undefined {
    const missing = requires.filter((name) => !this.#holds(name, list));
    return missing.length > 0 ? say("refusal.requires", { missing }) : undefined;
  }

  #holds(name: string, apartFrom: List): boolean {
    const held = (list: List): boolean => list !== apartFrom && sameName(list.value ?? "", name);
    return this.#abilities.has(nameKey(name)) || this.all.some(held);
  }
}

/** Picks and changes are replayed in the order they were made, so each is judged by what was held at that moment. */
export function walkOptionLists(journey: Journey): void {
  const { facts, state, walk } = journey;
  const lists = new Lists(journey);
  const steps = lists.all.flatMap((list) => {
    const picked = journey.orderOf(list.id);
    const pickedAt = walk.peek(list.id)?.spent ?? facts.level;
    const atLevelUps = range(list.level + 1, facts.level).flatMap((level) => {
      const id = `${list.id}.level${level}.change`;
      const open = level === facts.level && level > pickedAt && !list.fixed && list.options.length > 1;
      if (!open && !walk.peek(id)) return [];
      return { order: Math.max(picked, journey.orderOf(id)), take: () => lists.changeAtLevel(list, id, level) };
    });
    const agreed = state.changes
      .filter(({ choice, status, order }) => choice === list.id && status === "done" && order > picked)
      .map(({ order, value }) => ({ order, take: () => lists.changeByAgreement(list, value) }));
    return [{ order: picked, take: () => lists.pick(list) }, ...atLevelUps, ...agreed];
  });
  for (const step of steps.sort((a, b) => a.order - b.order)) step.take();

  for (const list of lists.all) {
    const { id, owner, value, fixed, options } = list;
    if (value === undefined) continue;
    state.lists.push({
      id,
      owner,
      value,
      fixed,
      options: options.map(({ name }) => name),
      neededBy: lists.neededBy(list),
    });
  }
}
