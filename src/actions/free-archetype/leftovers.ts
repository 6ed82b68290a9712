import * as v from "valibot";
import { requireGm } from "../../foundry/world";
import { PF2E_SYSTEMS } from "../../hosts/pf2e/access";
import { slotAt, strandedFeats, worldCharacters, type Pc } from "../../hosts/pf2e/free-archetype/feats";
import { parseOrRefuse } from "../../rules/settings/faults";
import { refuse } from "../../rules/text";

export interface LeftoverFeat {
  readonly uuid: string;
  readonly id: string;
  readonly name: string;
  /** The level of the slot that it was in. */
  readonly level: number;
  /** It is switched off until the character has that level again. Otherwise it works as a bonus feat. */
  readonly dormant: boolean;
  readonly actor: Pc;
}

/** Feats whose free slot has gone, with the variant or with a level. */
export function leftoverFeats(): LeftoverFeat[] {
  requireGm();
  return (PF2E_SYSTEMS.test(game.system.id) ? worldCharacters() : []).flatMap((actor) =>
    strandedFeats(actor)
      .map(({ uuid, id, name, system, suppressed }) => ({
        uuid: String(uuid),
        id,
        name,
        level: slotAt(system.location)?.level ?? 0,
        dormant: suppressed,
        actor,
      }))
      .sort((a, b) => a.level - b.level),
  );
}

/** GM only. Deletes the leftover feats with these UUIDs from their characters. */
export async function removeLeftoverFeats(uuids: readonly string[]): Promise<void> {
  const leftovers = leftoverFeats();
  const chosen = [...new Set(parseOrRefuse(v.array(v.string()), uuids, "uuids"))].map(
    (uuid) => leftovers.find((feat) => feat.uuid === uuid) ?? refuse("freeArchetype.leftovers.notOne", { uuid }),
  );
  for (const actor of new Set(chosen.map((feat) => feat.actor))) {
    await actor.deleteEmbeddedDocuments(
      "Item",
      chosen.filter((feat) => feat.actor === actor).map(({ id }) => id),
    );
  }
}
