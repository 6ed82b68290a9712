export { DIFFICULTIES, RARITIES, taskDc, type Task } from "./dc";
export { additions, assess, readEncounter, type Assessment, type Encounter } from "./encounter";
export { treasureDrift, type Award, type Campaign, type Drift } from "./treasure";
export { levelTreasure, type LevelTreasure, type TreasureRules } from "./treasure-table";
export { foeXp, threatBudget, THREATS, type Foe, type Threat, type XpRules } from "./xp";
