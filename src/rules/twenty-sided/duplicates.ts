import type { Text } from "../text";
import type { HeldFeature } from "./build";
import { classNamed, featuresOf } from "./classes";
import { say, type Journey } from "./journey";
import { findNamed, hasName, nameKey, sameName } from "./names";
import type { ClassData } from "./settings";

export const TRAIT_OF_POWER = "Trait of Power";

/** Trait of Power is Essential for every Class that has it, whether or not its Essential Features say so. */
export function essentialsOf(data: ClassData): string[] {
  const unlisted =
    !hasName(data.essentials, TRAIT_OF_POWER) && data.features.some(({ name }) => sameName(name, TRAIT_OF_POWER));
  const names = data.essentials.map((name) => findNamed(data.features, name)?.name ?? name);
  return unlisted ? [TRAIT_OF_POWER, ...names] : names;
}

/** Judges the Features of one Multiclassed Class against those that the character has at this point. */
export class Duplicates {
  /** By name, the Class of each Feature that is held from another Class. */
  readonly #held = new Map<string, string>();
  readonly #taken = new Set<string>();
  /** The Main Class's whole list, Features not yet unlocked included. */
  readonly #main: Set<string>;

  constructor(
    private readonly journey: Journey,
    className: string,
  ) {
    const { config, state } = journey;
    this.#main = new Set(featuresOf(classNamed(config, state.mainClass)).map(({ name }) => nameKey(name)));
    for (const feature of state.features) {
      if (feature.className === className) this.#taken.add(nameKey(feature.name));
      else this.#held.set(nameKey(feature.name), feature.className);
    }
  }

  refusal(name: string): Text | undefined {
    const key = nameKey(name);
    if (this.#taken.has(key)) return say("refusal.taken");
    const owner = this.#main.has(key) ? this.journey.state.mainClass : this.#held.get(key);
    if (owner === undefined || this.#isException(name)) return undefined;
    return hasName(this.journey.facts.allowedDuplicates ?? [], name) ? undefined : say("refusal.duplicate", { owner });
  }

  /** A Channel is whole until the character has another version of it, and then only its actions. */
  asOption(name: string): Pick<HeldFeature, "only"> {
    return this.#isException(name) && this.#held.has(nameKey(name)) ? { only: "actions" } : {};
  }

  /** Essential Features are granted, not chosen, so a duplicate is never refused. */
  asEssential(name: string): Pick<HeldFeature, "only" | "flagged"> {
    const key = nameKey(name);
    if (!sameName(name, TRAIT_OF_POWER)) return this.#held.has(key) ? { flagged: true } : {};
    return this.#held.has(key) || this.#main.has(key) ? { only: "bonuses" } : {};
  }

  #isException(name: string): boolean {
    return hasName(this.journey.config.duplicateExceptions, name);
  }
}
