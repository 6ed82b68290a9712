import { lazily } from "./lazily";

export const freeArchetypeApi = lazily(
  () => import("../actions/free-archetype"),
  "archetypeFeats",
  "takeArchetypeFeat",
  "allowArchetypeFeat",
  "requestArchetypeFeat",
  "declineArchetypeFeat",
  "borrowFeat",
  "leftoverFeats",
  "removeLeftoverFeats",
);
