import { storedFlag } from "../../foundry/documents";
import type { Loan } from "../../rules/nimble/borrowed";
import type { Jump } from "../../rules/nimble/history";
import type { TiersFacts } from "../../rules/nimble/progression";
import type { Hero, NimbleItemSource } from "./system";

/** Since Nimble 0.8.9 the trait is a swappable item of its own; before that it was part of the ancestry. */
export function traitItem({ _source: { items } }: Hero): NimbleItemSource | undefined {
  return items.find(({ type }) => type === "ancestryBonus") ?? items.find(({ type }) => type === "ancestry");
}

export const identifierOf = (name: string): string => name.trim().toLowerCase().replace(/\W+/g, "-");

/** An item's identifier follows its name, which may be translated, so it is tried last. */
export function namesOf({ name, system, _stats }: NimbleItemSource): string[] {
  const source = _stats?.compendiumSource ?? "";
  return [
    ...(system.rules ?? []).map(({ id }) => id ?? ""),
    source.slice(source.lastIndexOf(".") + 1),
    identifierOf(name),
  ].filter(Boolean);
}

/** Read from stored data alone, so that it is right whether or not the hero has been prepared. */
export function storedFacts(hero: Hero, loans: readonly Loan[]): TiersFacts {
  const { classData, skills } = hero._source.system;
  const trait = traitItem(hero);
  return {
    level: classData.levels.length,
    traits: trait ? namesOf(trait) : [],
    hasPoints: Object.values(skills).some(({ points }) => points),
    // A copy, as facts are compared with the last ones and Foundry updates the source in place.
    jump: { ...(storedFlag(hero, "jump") as Jump) },
    uuid: hero.uuid,
    loans,
  };
}
