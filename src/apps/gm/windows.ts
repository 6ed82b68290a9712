import type { WindowListing } from "../listing";

/** They sit beside Proficiency without Level in the panel, but serve any Pathfinder world. */
const shared = { variant: "noLevel", gmOnly: true, isOffered: () => true } as const;

export const gmWindows: WindowListing[] = [
  { ...shared, name: "encounter", icon: "fa-solid fa-dragon", load: () => import("./encounter") },
  { ...shared, name: "dcReference", icon: "fa-solid fa-bullseye", load: () => import("./dc-reference") },
  { ...shared, name: "treasure", icon: "fa-solid fa-coins", load: () => import("./treasure") },
];
