import type { WindowListing } from "../listing";

export const nimbleCheckWindows: WindowListing[] = [
  {
    name: "skillCheck",
    icon: "fa-solid fa-dice-d20",
    variant: "tiers",
    forActor: true,
    load: () => import("./skill-check"),
  },
];
