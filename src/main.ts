import { api } from "./api";
import { registerConfig } from "./foundry/config";
import { MODULE_ID } from "./foundry/module";
import { registerSetting } from "./foundry/settings";
import { ALL_HOSTS } from "./hosts/all";
import { markStale, watchNativeSwitches } from "./hosts/changes";
import { windows } from "./hosts/port";
import { installHosts, NATIVE_SETTING } from "./hosts/running";

// Wrappers go in during `init`: by `setup` the world's actors have already been prepared.
Hooks.once("init", () => {
  Object.assign(game.modules.get(MODULE_ID), { api });
  windows.open = api.open;
  registerConfig((changed) => markStale(({ variant }) => variant && changed.includes(variant)));
  registerSetting(NATIVE_SETTING);
  installHosts(ALL_HOSTS);
  watchNativeSwitches();
});
