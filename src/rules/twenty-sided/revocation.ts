import type { Entry, Ledger } from "../progression/ledger";
import type { Award } from "./awards";
import type { HeldFeature } from "./build";
import { VARIANT } from "./journey";
import { featureListId } from "./option-lists";
import type { TwentySidedConfig } from "./settings";

/** The answers that go when an award is taken back. A Milestone's `level` is the Level that is lost. */
export function answersFrom(
  config: TwentySidedConfig,
  features: readonly HeldFeature[],
  ledger: Ledger,
  award: Award,
): Entry[] {
  // A pick from a Feature's list goes with the choice that brought the Feature.
  const causeOf = (choice: string): string => {
    const feature = features.find((held) => `${choice}.`.startsWith(`${featureListId(config, held)}.`));
    return ledger.live.find(({ id }) => id === feature?.anchor)?.choice ?? choice;
  };
  return ledger.live.filter(({ kind, variant, choice, level }) => {
    if (kind !== "answer" || variant !== VARIANT) return false;
    const cause = choice.startsWith(`${VARIANT}.list.`) ? causeOf(choice) : choice;
    if (award.kind !== "milestone") return cause.includes(`.award.${award.id}.`);
    return level === award.level && (choice.endsWith(".change") || !cause.includes(".award."));
  });
}
