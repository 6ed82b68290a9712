export { redundancies } from "./loot";
export { POTENCY_PATH } from "./potency";
export { exchangeSkills, RETRAINING_DAYS } from "./retraining";
export { abpRules, type AbpFacts, type AbpState } from "./rules";
export { abpSettings, type AbpConfig } from "./settings";
export { APEX_LEVEL, bonusAt, RISES, withApex } from "./table";
