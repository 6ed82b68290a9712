import { MODULE_ICON } from "./entrances";
import type { WindowListing } from "./listing";

export const sharedWindows: WindowListing[] = [
  { name: "settings", icon: MODULE_ICON, gmOnly: true, load: () => import("./settings/settings") },
  { name: "levelUp", icon: MODULE_ICON, forActor: true, load: () => import("./level-up/level-up") },
  { name: "checkUp", icon: "fa-solid fa-stethoscope", gmOnly: true, load: () => import("./check-up/check-up") },
  { name: "selfCheck", icon: "fa-solid fa-vial", gmOnly: true, load: () => import("./check-up/self-check") },
  { name: "tableRules", icon: "fa-solid fa-book-open", load: () => import("./table-rules") },
];
