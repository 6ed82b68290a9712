import { isActor } from "../../hosts/pf2e/access";
import { strandedFeats, worldCharacters } from "../../hosts/pf2e/free-archetype/feats";
import { inForce } from "../../hosts/running";
import type { WindowListing } from "../listing";

const variant = "freeArchetype";

export const freeArchetypeWindows: WindowListing[] = [
  {
    name: "archetypePicker",
    icon: "fa-solid fa-list-check",
    variant,
    gmOnly: true,
    isOffered: () => false,
    load: () => import("./archetype-picker"),
  },
  {
    name: "archetypeFeats",
    icon: "fa-solid fa-magnifying-glass",
    variant,
    forActor: true,
    isOffered: (actor) => inForce(variant) && isActor(actor, "character") && actor.level > 1,
    load: () => import("./archetype-feats"),
  },
  {
    name: "featRefusal",
    icon: "fa-solid fa-ban",
    variant,
    forActor: true,
    isOffered: () => false,
    load: () => import("./feat-refusal"),
  },
  {
    name: "leftoverFeats",
    icon: "fa-solid fa-broom",
    variant,
    gmOnly: true,
    isOffered: () => worldCharacters().some((actor) => strandedFeats(actor).length > 0),
    load: () => import("./leftover-feats"),
  },
];
