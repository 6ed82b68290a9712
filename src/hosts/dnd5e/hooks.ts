import { Feature } from "../../foundry/feature";
import type { AdvancementManager } from "./system";

const reactions = (): Promise<typeof import("./reactions")> => import("./reactions");

export function listenToDnd5e(isOn: () => boolean): void {
  const feature = new Feature("twentySided.dnd5e", isOn);
  const levelBefore = new WeakMap<object, number>();
  feature.on("dnd5e.preAdvancementManagerComplete", (manager: AdvancementManager) => {
    levelBefore.set(manager, manager.actor.system.details.level);
  });
  feature.on("dnd5e.advancementManagerComplete", async (manager: AdvancementManager) =>
    (await reactions()).advancementDone(manager, levelBefore.get(manager)),
  );
  feature.on("dnd5e.restCompleted", async (actor, result) => (await reactions()).restDone(actor, result));
  feature.on("createChatMessage", async (message: { type: string }) => {
    if (message.type === "rest") await (await reactions()).restPosted(message);
  });
  for (const hook of ["createItem", "updateItem"]) {
    feature.on(hook, async (item: { type: string }, ...rest: unknown[]) => {
      if (item.type === "class") await (await reactions()).classChanged(item, rest);
    });
  }
}
