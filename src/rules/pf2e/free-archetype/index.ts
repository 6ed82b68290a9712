export { Catalogue as ArchetypeCatalogue, type Feat } from "./catalogue";
export { judge as judgeArchetypeFeat, type Build, type Verdict } from "./legality";
export { freeArchetypeRules, slotLevels, type FreeArchetypeFacts, type FreeArchetypeState } from "./rules";
export { freeArchetypeSettings, type FreeArchetypeConfig } from "./settings";
export { halfLevel } from "./slots";
