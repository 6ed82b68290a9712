import { config } from "../../../foundry/config";
import { TOP_LEVEL } from "../../../rules/numbers";
import { meanLevel } from "../../../rules/pf2e/gm/fields";
import { partyProgress } from "../../../rules/pf2e/gm/treasure";
import { inForce } from "../../running";
import { buildOf } from "../level-zero/party";
import { worldActors, type HostActor } from "../../../foundry/documents";
import type { Actors, Adventurer, Combatant } from "./system";

export type WorldActor = HostActor & Combatant;
export type PlayerCharacter = HostActor & Adventurer;

/** Companions and eidolons are character actors too, and do not count towards a party's size. */
export function isPlayerCharacter(actor: WorldActor): actor is WorldActor & PlayerCharacter {
  return (
    actor.type === "character" &&
    actor.alliance === "party" &&
    !actor.traits.has("minion") &&
    !actor.traits.has("eidolon")
  );
}

/** The characters of the active party. In a world whose party is empty, those that players own. */
export function partyCharacters(): PlayerCharacter[] {
  const members = ((game.actors as unknown as Actors).party?.members ?? []) as WorldActor[];
  const inParty = members.filter(isPlayerCharacter);
  if (inParty.length > 0) return inParty;
  return (worldActors() as WorldActor[]).filter(isPlayerCharacter).filter((actor) => actor.hasPlayerOwner);
}

export function partyLevelOf(characters: readonly PlayerCharacter[]): number | undefined {
  return meanLevel(characters.map(({ level }) => level));
}

/** On the staged track, level 0 has two stages, and XP starts again at the second. */
function shareOfLevel(actor: PlayerCharacter): number {
  const { value, max } = actor.system.details.xp;
  const share = Math.min(value / max, 1) || 0;
  if (actor.level > 0 || !inForce("levelZero") || config().levelZero.track !== "staged") return share;
  return (share + Number(buildOf(actor)?.stage === "apprentice")) / 2;
}

export interface Standing {
  readonly partyLevel?: number;
  readonly partySize?: number;
  readonly progress: number;
}

/** Where the party stands in the treasure table, which ends with level 20. */
export function partyStanding(): Standing {
  const characters = partyCharacters();
  const level = partyLevelOf(characters);
  if (level === undefined) return { progress: 0 };
  const partyLevel = Math.min(level, TOP_LEVEL);
  const standings = characters.map((actor) => actor.level + shareOfLevel(actor));
  return { partyLevel, partySize: characters.length, progress: partyProgress(partyLevel, standings) };
}
