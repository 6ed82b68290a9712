import { isFoe } from "./host";
import { isPlayerCharacter, partyCharacters, type PlayerCharacter, type WorldActor } from "./party";
import type { Encounter } from "./system";

/** The two sides of a fight. */
export interface Sides {
  readonly party: readonly PlayerCharacter[];
  readonly foes: readonly WorldActor[];
  /** The names of foes that have several linked tokens. */
  readonly repeated: readonly string[];
}

const actorsOf = (holders: readonly { actor: unknown }[]): WorldActor[] =>
  holders.flatMap(({ actor }) => (actor as WorldActor | null) ?? []);

const ofSelectedTokens = (): WorldActor[] => actorsOf(canvas?.tokens?.controlled ?? []);

export function selectedActors(): WorldActor[] {
  return [...new Set(ofSelectedTokens())];
}

/** Linked tokens of one actor are one creature, as they are to the tracker. */
function sidesOf(party: readonly PlayerCharacter[], foes: readonly WorldActor[]): Sides {
  const repeated = foes.filter((actor, index) => foes.indexOf(actor) < index);
  return { party, foes: [...new Set(foes)], repeated: [...new Set(repeated)].map(({ name }) => name) };
}

export function currentEncounter(): Encounter | undefined {
  return (game.combat ?? undefined) as Encounter | undefined;
}

/** Selected characters are the party, and the party's other allies are left out. */
export function selectedSides(): Sides {
  const party = selectedActors().filter(isPlayerCharacter);
  const foes = ofSelectedTokens().filter((actor) => isFoe(actor) && actor.alliance !== "party");
  return sidesOf(party.length > 0 ? party : partyCharacters(), foes);
}

/** Takes the sides as the tracker does: party members who have joined, against the opposition and hazards. */
export function combatSides(): Sides {
  const present = actorsOf(currentEncounter()?.combatants.contents ?? []);
  const members = partyCharacters();
  const joined = members.filter((member) => present.includes(member));
  const foes = present.filter((actor) => isFoe(actor) && (actor.alliance === "opposition" || actor.type === "hazard"));
  return sidesOf(joined.length > 0 ? joined : members, foes);
}
