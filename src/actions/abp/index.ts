export { setAbpOptOut, setApex } from "./character";
export { lootReport } from "./loot-report";
export { cancelRetraining, finishRetraining, retrainPotency } from "./retrain";
