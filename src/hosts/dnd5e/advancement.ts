import type { HostActor } from "../../foundry/documents";
import { settingStore } from "../../foundry/settings";
import { refuse } from "../../rules/text";
import { classItems, managerClass, type AdvancementManager } from "./system";

const finished = new WeakSet<object>();

export function markFinished(manager: AdvancementManager): void {
  finished.add(manager);
}

/** dnd5e ends an advancement by writing its own copy of the actor, which deletes any item given in the meantime. */
export function isAdvancing(actor: HostActor): boolean {
  const windows: unknown[] = [...foundry.applications.instances.values()];
  return windows.some((app) => app instanceof managerClass() && app.actor === actor && !finished.has(app));
}

/** Shows the advancement, unless it has no steps or the GM has turned advancements off. */
export async function tryAdvancement(create: () => AdvancementManager): Promise<boolean> {
  const manager = settingStore().get("dnd5e", "disableAdvancements") ? undefined : create();
  if (!manager?.steps.length) return false;
  await manager.render({ force: true });
  return true;
}

/** Adds or removes one level of a class, as the sheet's own level selector does. */
export async function changeLevel(actor: HostActor, classId: string, by: 1 | -1): Promise<void> {
  const item = classItems(actor).find(({ id }) => id === classId);
  if (!item) refuse("twentySided.dnd5e.noClass", { name: actor.name });
  if (isAdvancing(actor)) refuse("twentySided.dnd5e.advancing", { name: actor.name });
  const shown = await tryAdvancement(() => managerClass().forLevelChange(actor, classId, by));
  if (!shown) await item.update({ "system.levels": item.system.levels + by });
}
