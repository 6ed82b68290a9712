import type { HostActor } from "../../foundry/documents";
import { Feature } from "../../foundry/feature";
import type { Host } from "../host";
import { inForce } from "../running";
import { isActor, PF2E_SYSTEMS } from "./access";
import type { Character } from "./system";

const hasChoices = (): boolean => (["abp", "freeArchetype", "levelZero"] as const).some(inForce);

/** What the Pathfinder variants share: the badge on the character sheet, and the prompt after a level-up. */
export const sheetHost: Host = {
  systems: PF2E_SYSTEMS,
  install() {
    const badge = new Feature("pf2e.badge", hasChoices);
    badge.on("renderCharacterSheetPF2e", async ({ actor }: { actor: HostActor }, html: HTMLElement | [HTMLElement]) => {
      // Someone with a limited view gets a sheet without the anchors.
      if (actor.isOwner)
        await (await import("./sheet-marks")).markSheet(badge, actor, "querySelector" in html ? html : html[0]);
    });

    const prompt = new Feature("pf2e.levelChange", hasChoices);
    const levels = new WeakMap<object, number>();
    prompt.on("preUpdateActor", (actor: Character) => void levels.set(actor, actor.level));
    prompt.on("updateActor", async (actor: HostActor, changes: object, _options: object, userId: string) => {
      const from = levels.get(actor);
      if (userId !== game.user.id || !isActor(actor, "character") || from === undefined || from === actor.level) return;
      levels.delete(actor);
      await (await import("./level-prompt")).promptLevel(actor, from, changes);
    });
  },
};
