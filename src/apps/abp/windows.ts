import type { HostActor } from "../../foundry/documents";
import { abpProgression, canBenefit } from "../../hosts/pf2e/abp/progression";
import { replayOf } from "../../hosts/progression";
import { inForce } from "../../hosts/running";
import type { WindowListing } from "../listing";

const hasPotency = (actor: HostActor): boolean => !!replayOf(abpProgression, actor)?.state.places.length;

const forActors = (test: (actor: HostActor) => boolean) =>
  ({
    variant: "abp",
    forActor: true,
    isOffered: (actor) => inForce("abp") && !!actor && test(actor),
  }) satisfies Partial<WindowListing>;

export const abpWindows: WindowListing[] = [
  { ...forActors(hasPotency), name: "retrain", icon: "fa-solid fa-right-left", load: () => import("./retrain") },
  {
    ...forActors(canBenefit),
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
