import type { RuleElement } from "./base";
import { BattleForm } from "./battle-form";
import { ActiveEffectLike, ActorTraits, ChoiceSet, RollOption } from "./changes";
import { AdjustModifier, DamageDice, DexterityModifierCap, FlatModifier, Note, WeaponPotency } from "./modifiers";
import { SpecialStatistic } from "./special-statistic";
import { ItemAlteration, MartialProficiency, Strike } from "./strikes";

/** A rule with any other key changes no number that the module touches, and is skipped. */
export const RULE_ELEMENTS: Record<string, typeof RuleElement | undefined> = {
  ActiveEffectLike,
  ActorTraits,
  AdjustModifier,
  BattleForm,
  ChoiceSet,
  DamageDice,
  DexterityModifierCap,
  FlatModifier,
  ItemAlteration,
  MartialProficiency,
  Note,
  RollOption,
  SpecialStatistic,
  Strike,
  WeaponPotency,
};
