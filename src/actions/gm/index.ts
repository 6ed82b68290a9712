export { dc, postCheck } from "./dc";
export { encounter, encounterDetails } from "./encounter";
export { logLoot, logTreasure, trackTreasure, treasure, treasurePlan, unlogTreasure } from "./treasure";
