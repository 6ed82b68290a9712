import { storedFlag, type HostActor } from "../../foundry/documents";
import { Feature } from "../../foundry/feature";
import { tableActions } from "../generic/port";
import type { AdvancementManager } from "./system";

/** The id of the party's latest write when a player last finished a long rest. */
export const RESTED_FLAG = "rested";

const reactions = (): Promise<typeof import("./reactions")> => import("./reactions");

export function listenToDnd5e(isOn: () => boolean, party: () => unknown): void {
  const feature = new Feature("twentySided.dnd5e", isOn);
  const levelBefore = new WeakMap<object, number>();
  feature.on("dnd5e.preAdvancementManagerComplete", (manager: AdvancementManager) => {
    levelBefore.set(manager, manager.actor.system.details.level);
  });
  feature.on("dnd5e.advancementManagerComplete", async (manager: AdvancementManager) =>
    (await reactions()).advancementDone(manager, levelBefore.get(manager)),
  );
  feature.on("dnd5e.restCompleted", async (actor, result) => (await reactions()).restDone(actor, result));
  const bankIfRested = async (actors: readonly HostActor[]): Promise<void> => {
    const latest: unknown = foundry.utils.getProperty(party() as object, "write.id");
    if (game.user.isActiveGM && latest && actors.some((actor) => storedFlag(actor, RESTED_FLAG) === latest))
      await (await tableActions.load()).bankPlayersRest();
  };
  feature.on("updateActor", (actor: HostActor) => bankIfRested([actor]));
  feature.on("ready", () => bankIfRested(game.actors.contents as HostActor[]));
  for (const hook of ["createItem", "updateItem"]) {
    feature.on(hook, async (item: { type: string }, ...rest: unknown[]) => {
      if (item.type === "class") await (await reactions()).classChanged(item, rest);
    });
  }
}
