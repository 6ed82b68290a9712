import type { Character, Modifier, Pf2eItem } from "../system";
import type { FlatModifier } from "./system";

/** Tables that ran this variant before typed skill potency in themselves, often under another modifier type. */
const namesPotency = ({ label }: { label: string }): boolean => /potency|\bABP\b/i.test(label);

/** Published features, such as Sorcerous Potency, have the word in their names too. */
export const isHandEntered = (rule: FlatModifier): boolean =>
  namesPotency(rule) &&
  !/damage|healing/.test(rule.selector.join()) &&
  !rule.item.sourceId?.startsWith(`Compendium.${game.system.id}.`);

export const customModifiers = ({ system }: Character): Modifier[] =>
  Object.values(system.customModifiers ?? {}).flatMap((modifiers) => modifiers ?? []);

export const handEnteredModifiers = (actor: Character): Modifier[] => customModifiers(actor).filter(namesPotency);

/** The effects and feats with which PF2e Workbench once gave a progression of its own. */
export const isRivalProgression = ({ name }: Pf2eItem): boolean => /Bonus Progression|AABP|Workbench ABP/.test(name);
