import { inForce } from "../../hosts/running";
import type { WindowListing } from "../listing";

const variant = "tiers";

export const nimbleWindows: WindowListing[] = [
  { name: "tiers", variant, icon: "fa-solid fa-layer-group", forActor: true, load: () => import("./tiers") },
  { name: "downtime", variant, icon: "fa-solid fa-campground", forActor: true, load: () => import("./downtime") },
  { name: "tierOverview", variant, icon: "fa-solid fa-users", gmOnly: true, load: () => import("./tier-overview") },
  {
    name: "nativePoints",
    variant,
    icon: "fa-solid fa-rotate-left",
    isOffered: () => !inForce(variant),
    load: () => import("./native-points"),
  },
];
