import type * as real from "@7h3laughingman/pf2e-types";
import type { Satisfies } from "../system.contract";
import type * as ours from "./system";

export type Contract = [
  Satisfies<real.ActorPF2e, ours.AnyActor>,
  Satisfies<real.NPCPF2e, ours.AnyActor>,
  Satisfies<real.NPCPF2e, ours.StatBlockNpc>,
  Satisfies<real.CharacterPF2e, ours.Shapeshifter>,
  Satisfies<real.HazardPF2e, ours.StatBlockHazard>,
  Satisfies<real.VehiclePF2e, ours.Vehicle>,
  Satisfies<real.SpellcastingEntryPF2e, ours.SpellcastingEntry>,
  Satisfies<real.EffectPF2e, ours.LevelledItem>,
  Satisfies<real.AfflictionPF2e, ours.Affliction>,
  Satisfies<real.WeaponPF2e, ours.Weapon>,
  Satisfies<real.FlatModifierRuleElement, ours.Rule>,
  Satisfies<real.SpecialStatisticRuleElement, ours.Rule>,
  Satisfies<real.BattleFormRuleElement["overrides"], ours.FormOverrides>,
  Satisfies<real.CheckCheckContext, ours.CheckContext>,
  Satisfies<real.ChatMessagePF2e, { getRollData(): object }>,
  Satisfies<typeof game.pf2e, ours.TextTools & { Check: { roll: unknown } }>,
];
