export { levelZeroRules } from "./build";
export { skillCoverage, trainedTaskChance } from "./coverage";
export { planSkills as planGraduateSkills } from "./graduation";
export { effectivePartyLevel } from "./party-level";
export { levelZeroSettings } from "./settings";
export { advance as advanceStage } from "./stages";
export { levelZeroBudget } from "./treasure";
