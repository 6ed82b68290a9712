import type { Character, Modifier, Pf2eItem } from "../system";

/** Tables that ran this variant before typed skill potency in themselves, often under another modifier type. */
export const isHandEntered = ({ label }: { label: string }): boolean => /potency|\bABP\b/i.test(label);

export const handEnteredModifiers = ({ system }: Character): Modifier[] =>
  Object.values(system.customModifiers ?? {}).flatMap((modifiers) => modifiers?.filter(isHandEntered) ?? []);

/** The effects and feats with which PF2e Workbench once gave a progression of its own. */
export const isRivalProgression = ({ name }: Pf2eItem): boolean => /Bonus Progression|AABP|Workbench ABP/.test(name);
