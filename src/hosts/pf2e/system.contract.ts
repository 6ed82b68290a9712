import type * as real from "@7h3laughingman/pf2e-types";
import type * as ours from "./system";

/** Compiles only while the system's own type has every member that ours names. */
export type Satisfies<Real extends Ours, Ours> = Real;

export type Contract = [
  Satisfies<real.ActorPF2e, ours.Pf2eActor>,
  Satisfies<real.ActorPF2e, ours.StoredActor>,
  Satisfies<real.CharacterPF2e, ours.Character>,
  Satisfies<real.NPCPF2e, ours.Npc>,
  Satisfies<real.HazardPF2e, ours.Hazard>,
  Satisfies<real.PartyPF2e, ours.Party>,
  Satisfies<real.ItemPF2e, ours.Pf2eItem>,
  Satisfies<real.FeatPF2e, ours.FeatItem>,
  Satisfies<real.PhysicalItemPF2e, ours.PhysicalItem>,
  Satisfies<typeof game.pf2e, ours.Pf2eGame>,
  Satisfies<typeof CONFIG.PF2E, ours.Pf2eConfig>,
];
