import { api } from "./api";
import { lazily } from "./api/lazily";
import { addSheetButtons, registerMenus } from "./apps/entrances";
import { checkOnceInUse, SEEN_SETTING, tellRulesOnce } from "./apps/notices";
import { registerConfig } from "./foundry/config";
import { MODULE_ID } from "./foundry/module";
import { registerSetting } from "./foundry/settings";
import { CHECKED_SETTING } from "./foundry/versions";
import { ALL_HOSTS } from "./hosts/all";
import { markStale, watchNativeSwitches } from "./hosts/changes";
import { windows } from "./hosts/port";
import { installHosts, NATIVE_SETTING } from "./hosts/running";

// Wrappers go in during `init`: by `setup` the world's actors have already been prepared.
Hooks.once("init", () => {
  Object.assign(game.modules.get(MODULE_ID), { api });
  Object.assign(
    windows,
    { open: api.open },
    lazily(() => import("./apps/level-up/embedded"), "embedChoices"),
  );
  registerMenus();
  registerConfig((changed) => markStale(({ variant }) => variant && changed.includes(variant)));
  registerSetting(NATIVE_SETTING);
  registerSetting(CHECKED_SETTING);
  registerSetting(SEEN_SETTING, "user");
  installHosts(ALL_HOSTS);
  watchNativeSwitches();
  addSheetButtons();
});

Hooks.once("ready", () => {
  tellRulesOnce();
  checkOnceInUse();
});
