import type { HostActor } from "../../foundry/documents";
import { temporaryActor } from "../../foundry/world";
import type { Character } from "./system";

export function blankItem(
  type: string,
  name: string,
  system: object = {},
): { _id: string; type: string; name: string; system: object } {
  return { _id: foundry.utils.randomID(), type, name, system };
}

/** A character in memory only, for a self-check. `source` is merged over its defaults. */
export function blankCharacter(level: number, source: object = {}): Character & HostActor {
  const base = { type: "character", name: "Self-check", system: { details: { level: { value: level } } } };
  return temporaryActor(foundry.utils.mergeObject(base, source)) as Character & HostActor;
}
