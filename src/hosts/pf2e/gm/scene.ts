import { isFoe } from "./host";
import { isPlayerCharacter, partyCharacters, type PlayerCharacter, type WorldActor } from "./party";
import type { Encounter } from "./system";

/** The two sides of a fight. */
export interface Sides {
  readonly party: readonly PlayerCharacter[];
  readonly foes: readonly WorldActor[];
}

/** Linked tokens of one actor are one creature, as they are to the tracker. */
export function selectedActors(): WorldActor[] {
  const actors = (canvas?.tokens?.controlled ?? []).flatMap(({ actor }) => actor ?? []);
  return [...new Set(actors)] as unknown as WorldActor[];
}

export function currentEncounter(): Encounter | undefined {
  return (game.combat ?? undefined) as Encounter | undefined;
}

/** Selected characters are the party, and the party's other allies are left out. */
export function selectedSides(): Sides {
  const actors = selectedActors();
  const party = actors.filter(isPlayerCharacter);
  return {
    party: party.length > 0 ? party : partyCharacters(),
    foes: actors.filter((actor) => isFoe(actor) && actor.alliance !== "party"),
  };
}

/** Takes the sides as the tracker does: party members who have joined, against the opposition and hazards. */
export function combatSides(): Sides {
  const combatants = currentEncounter()?.combatants.contents ?? [];
  const present = [...new Set(combatants.flatMap(({ actor }) => actor ?? []))] as WorldActor[];
  const members = partyCharacters();
  const joined = members.filter((member) => present.includes(member));
  return {
    party: joined.length > 0 ? joined : members,
    foes: present.filter((actor) => isFoe(actor) && (actor.alliance === "opposition" || actor.type === "hazard")),
  };
}
