import type * as real from "@7h3laughingman/pf2e-types";
import type { Satisfies } from "../system.contract";
import type * as ours from "./system";

export type Contract = [
  Satisfies<real.CharacterPF2e, ours.AbpCharacter>,
  Satisfies<real.CharacterPF2e["system"]["actions"][number], ours.WeaponStrike>,
  Satisfies<real.EffectPF2e, ours.Effect>,
  Satisfies<real.FlatModifierRuleElement, ours.FlatModifier>,
];
