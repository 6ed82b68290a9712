import type { HostActor } from "../../foundry/documents";
import { isRecord } from "../../rules/json";
import { systemAdapter } from "../generic/adapter";
import { characterOf } from "../generic/character";
import { mappedLevelChanged } from "../generic/reactions";
import { tableActions } from "../generic/port";
import { settlePossessions } from "../settle";
import { markFinished } from "./advancement";
import { setHitDie } from "./heroic";
import type { AdvancementManager } from "./system";

/** dnd5e rolls a level's Hit Die anew when a lost level is regained, so its Heroic HP is put back. */
async function restoreHeroic(actor: HostActor, from: number): Promise<void> {
  for (const grant of characterOf(actor)?.state.grants ?? []) {
    if (grant.kind === "heroic" && grant.level > from) await actor.update(await setHitDie(actor, grant, "max"));
  }
}

export async function advancementDone(manager: AdvancementManager, from: number | undefined): Promise<void> {
  const { actor } = manager;
  markFinished(manager);
  if (!systemAdapter() || !characterOf(actor)) return;
  await settlePossessions(actor);
  if (from === undefined || from === actor.system.details.level) return;
  await restoreHeroic(actor, from);
  await mappedLevelChanged(actor, from);
}

/** With advancements off, or none for the level, the sheet writes the class item and no hook of dnd5e's fires. */
export async function classChanged(item: object, [...args]: unknown[]): Promise<void> {
  const [userId, options, changes] = args.reverse();
  const { parent } = item as { parent: HostActor | null };
  const isLevel = !isRecord(changes) || foundry.utils.hasProperty(changes, "system.levels");
  const byManager = isRecord(options) && options.isAdvancement;
  if (parent && systemAdapter() && userId === game.user.id && isLevel && !byManager) await mappedLevelChanged(parent);
}

export async function restDone(actor: HostActor, result: { type: string }): Promise<void> {
  if (result.type === "long" && systemAdapter()) await (await tableActions.load()).memberRested(actor);
}
