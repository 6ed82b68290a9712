import { config } from "../../foundry/config";
import { Feature } from "../../foundry/feature";
import { registerSetting } from "../../foundry/settings";
import { listenToDnd5e } from "../dnd5e/hooks";
import type { Host } from "../host";
import { inForce } from "../running";

export const PARTY_SETTING = "party";

const isOn = (): boolean => inForce("twentySided");
const reactions = (): Promise<typeof import("./reactions")> => import("./reactions");

export const twentySidedHost: Host = {
  variant: "twentySided",
  install() {
    const feature = new Feature("twentySided.sheets", isOn);
    registerSetting(PARTY_SETTING, "world", () => feature.attempt(async () => (await reactions()).partyChanged()));
    for (const hook of ["renderActorSheet", "renderActorSheetV2"]) {
      feature.on(hook, async (sheet) => (await reactions()).sheetRendered(sheet));
    }
    feature.on("updateActor", async (actor, changes: object, _options, userId: string) => {
      const path = config().twentySided.mapping.level;
      if (path && userId === game.user.id && foundry.utils.hasProperty(changes, path)) {
        await (await reactions()).mappedLevelChanged(actor);
      }
    });
    if (game.system.id === "dnd5e") listenToDnd5e(isOn);
  },
  load: () => import("./detail"),
};
