import { config } from "../../foundry/config";
import { Feature } from "../../foundry/feature";
import { t } from "../../foundry/i18n";
import { notifyError } from "../../foundry/notify";
import { registerSetting, storedSetting } from "../../foundry/settings";
import { listenToDnd5e } from "../dnd5e/hooks";
import type { Host } from "../host";
import { windows } from "../port";
import { inForce } from "../running";

export const PARTY_SETTING = "party";

const isOn = (): boolean => inForce("twentySided");
const reactions = (): Promise<typeof import("./reactions")> => import("./reactions");

export function addPartyButton(directory: HTMLElement): void {
  directory.querySelector(".vp-open-party")?.remove();
  if (!isOn()) return;
  const button = document.createElement("button");
  Object.assign(button, { type: "button", className: "vp-open-party", textContent: t("twentySided.party.open") });
  button.onclick = () => windows.open("party").catch(notifyError);
  directory.querySelector(".directory-header")?.append(button);
}

export const twentySidedHost: Host = {
  variant: "twentySided",
  install() {
    const feature = new Feature("twentySided.sheets", isOn);
    registerSetting(PARTY_SETTING, "world", () => feature.attempt(async () => (await reactions()).partyChanged()));
    for (const hook of ["renderActorSheet", "renderActorSheetV2"]) {
      feature.on(hook, async (sheet) => (await reactions()).sheetRendered(sheet));
    }
    feature.on("renderActorDirectory", (_, directory: HTMLElement) => addPartyButton(directory));
    feature.on("updateActor", async (actor, changes: object, _options, userId: string) => {
      const path = config().twentySided.mapping.level;
      if (path && userId === game.user.id && foundry.utils.hasProperty(changes, path)) {
        await (await reactions()).mappedLevelChanged(actor);
      }
    });
    if (game.system.id === "dnd5e") listenToDnd5e(isOn, () => storedSetting(PARTY_SETTING));
  },
  load: () => import("./detail"),
};
