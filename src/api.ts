import { abpApi } from "./api/abp";
import { freeArchetypeApi } from "./api/free-archetype";
import { gmApi } from "./api/gm";
import { lazily } from "./api/lazily";
import { levelZeroApi } from "./api/level-zero";
import { nimbleApi } from "./api/nimble";
import { nimbleChecksApi } from "./api/nimble-checks";
import { noLevelApi } from "./api/no-level";
import { twentySidedApi } from "./api/twenty-sided";
import { config } from "./foundry/config";
import type { Config } from "./rules/config";

/** `game.modules.get("variant-progression").api`. Every method returns a promise. */
export const api = {
  /** A copy: change settings with `configure`. */
  get config(): Config {
    return structuredClone(config());
  },
  ...lazily(() => import("./actions/configure"), "configure", "prepareToDisable"),
  ...lazily(() => import("./actions/progress"), "pending", "preview", "progress"),
  ...lazily(() => import("./actions/save"), "save", "choose"),
  ...lazily(() => import("./actions/undo"), "undo"),
  ...lazily(() => import("./apps/open"), "open"),
  ...lazily(() => import("./actions/check-up"), "checkUp"),
  ...lazily(() => import("./actions/self-check"), "selfCheck"),
  ...lazily(() => import("./actions/preview-change"), "previewChange"),
  ...lazily(() => import("./actions/house-rules"), "exportRules", "compareRules", "importRules", "applyPreset"),
  rules: (): Promise<typeof import("./rules")> => import("./rules"),
  ...abpApi,
  ...freeArchetypeApi,
  ...levelZeroApi,
  ...noLevelApi,
  ...gmApi,
  ...nimbleApi,
  ...nimbleChecksApi,
  ...twentySidedApi,
};
