import type { Character, Party, Pf2eActor, Pf2eGame, PhysicalItem } from "../system";

export interface Combatant extends Pf2eActor {
  readonly alliance: string | null;
}

export interface Metrics {
  threat: string;
  budget: { spent: number; max: number; partyLevel: number };
  award: { xp: number; recipients: Pf2eActor[] };
  participants: { party: Pf2eActor[]; opposition: Pf2eActor[] };
}

export interface Encounter {
  readonly combatants: { contents: { readonly actor: Combatant | null }[] };
  /** As last prepared, which is what the tracker shows. */
  metrics: Metrics | null;
  analyze(): Metrics | null;
}

export interface Adventurer extends Character, Pick<Combatant, "alliance"> {}

export interface Actors {
  readonly party: Party | null;
}

export interface Valuable extends PhysicalItem {
  readonly isTemporary: boolean;
  system: { containerId: string | null; traits: { value: string[] } };
}

export interface GmGame extends Pf2eGame {
  gm: {
    calculateXP(
      partyLevel: number,
      partySize: number,
      npcLevels: number[],
      hazards: { level: number; isComplex: boolean }[],
      options: { pwol: boolean },
    ): { totalXP: number; rating: string };
  };
}

export interface GmConfig {
  saves: Record<string, string>;
}
