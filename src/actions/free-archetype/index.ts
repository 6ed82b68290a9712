export { allowArchetypeFeat, borrowFeat, declineArchetypeFeat, requestArchetypeFeat } from "./exceptions";
export { archetypeFeats, takeArchetypeFeat } from "./feats";
export { leftoverFeats, removeLeftoverFeats } from "./leftovers";
