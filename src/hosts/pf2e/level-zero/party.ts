import { config } from "../../../foundry/config";
import { worldActors, type HostActor } from "../../../foundry/documents";
import { GRADUATION, type Build } from "../../../rules/pf2e/level-zero/build";
import { advance, type Advance } from "../../../rules/pf2e/level-zero/stages";
import { replayOf } from "../../progression";
import type { Party } from "../system";
import { levelZeroProgression, type LevelZeroActor } from "./training";

export function isCharacter(actor: HostActor): actor is LevelZeroActor {
  return actor.type === "character";
}

export function worldCharacters(): LevelZeroActor[] {
  return worldActors().filter(isCharacter);
}

/** The level 0 characters in the active party or with a player. If there are none, every one in the world. */
export function levelZeroParty(): LevelZeroActor[] {
  const members: unknown[] = (Reflect.get(game.actors, "party") as Party | null | undefined)?.members ?? [];
  const all = worldCharacters().filter(({ level }) => level === 0);
  const playing = all.filter((actor) => actor.hasPlayerOwner || members.includes(actor));
  return playing.length > 0 ? playing : all;
}

/** Nothing for any actor but a level 0 character. */
export function buildOf(actor: HostActor): Build | undefined {
  return replayOf(levelZeroProgression, actor)?.state ?? undefined;
}

/** Whether a character who has reached level 1 has still to finish graduating. */
export function isGraduating(actor: HostActor): boolean {
  return !!replayOf(levelZeroProgression, actor)?.pending.some(({ id }) => id === GRADUATION);
}

export function nextStep(actor: LevelZeroActor): Advance | undefined {
  const build = buildOf(actor);
  return build && advance(config().levelZero, build.stage, actor.system.details.xp.value);
}
