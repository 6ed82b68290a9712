import { canBenefit } from "../../hosts/pf2e/abp/progression";
import { inForce } from "../../hosts/running";
import type { WindowListing } from "../listing";

const forCharacter = {
  variant: "abp",
  forActor: true,
  isOffered: (actor) => inForce("abp") && !!actor && canBenefit(actor),
} satisfies Partial<WindowListing>;

export const abpWindows: WindowListing[] = [
  { ...forCharacter, name: "retrain", icon: "fa-solid fa-right-left", load: () => import("./retrain") },
  {
    ...forCharacter,
    name: "abpOptions",
    icon: "fa-solid fa-sliders",
    gmOnly: true,
    load: () => import("./abp-options"),
  },
  {
    name: "lootReport",
    icon: "fa-solid fa-sack-xmark",
    variant: "abp",
    gmOnly: true,
    load: () => import("./loot-report"),
  },
];
