import type * as real from "@7h3laughingman/pf2e-types";
import type { Satisfies } from "../system.contract";
import type * as ours from "./system";

export type Contract = [
  Satisfies<real.ActorPF2e, ours.Combatant>,
  Satisfies<real.CharacterPF2e, ours.Adventurer>,
  Satisfies<real.EncounterPF2e, ours.Encounter>,
  Satisfies<real.PhysicalItemPF2e, ours.Valuable>,
  Satisfies<typeof game.actors, ours.Actors>,
  Satisfies<typeof game.pf2e, ours.GmGame>,
  Satisfies<typeof CONFIG.PF2E, ours.GmConfig>,
];
