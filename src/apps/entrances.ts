import type { HostActor } from "../foundry/documents";
import { listen } from "../foundry/hooks";
import { t } from "../foundry/i18n";
import { MODULE_ID } from "../foundry/module";
import { notifyError } from "../foundry/notify";
import { settingStore } from "../foundry/settings";
import { windows } from "../hosts/port";
import { inForce, runnableVariants } from "../hosts/running";

export const MODULE_ICON = "fa-solid fa-stairs";

function registerMenu(name: string, restricted: boolean): void {
  // Foundry wants the class at start-up; this one fetches the real window when it is clicked.
  class Launcher extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await windows.open(name).catch(notifyError);
      return this;
    }
  }
  settingStore().registerMenu(MODULE_ID, name, {
    name: `VP.windows.${name}`,
    label: `VP.menus.${name}.label`,
    hint: `VP.menus.${name}.hint`,
    icon: MODULE_ICON,
    type: Launcher,
    restricted,
  });
}

export function registerMenus(): void {
  registerMenu("settings", true);
  registerMenu("tableRules", false);
}

/** One button in the header of each actor sheet while any variant is in force, for both generations of sheet. */
export function addSheetButtons(): void {
  for (const hook of ["getActorSheetHeaderButtons", "getHeaderControlsActorSheetV2"]) {
    listen(hook, ({ document: actor }: { document: HostActor }, buttons: object[]) => {
      if (!actor.isOwner || !runnableVariants().some(inForce)) return;
      const onClick = (): unknown => import("./open").then(({ openFor }) => openFor(actor)).catch(notifyError);
      const name = "vp-variants";
      buttons.unshift({
        label: t("sheetButton"),
        icon: MODULE_ICON,
        class: name,
        action: name,
        onClick,
        onclick: onClick,
      });
    });
  }
}
