import type { WindowListing } from "../listing";

const variant = "twentySided";

export const twentySidedWindows: WindowListing[] = [
  { name: "party", icon: "fa-solid fa-users", variant, load: () => import("./party") },
  { name: "adventurer", icon: "fa-solid fa-gem", variant, forActor: true, load: () => import("./adventurer") },
  { name: "gameData", icon: "fa-solid fa-book", variant, gmOnly: true, load: () => import("./game-data") },
];
