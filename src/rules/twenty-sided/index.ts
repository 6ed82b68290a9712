export type { TwentySidedFacts, TwentySidedState } from "./build";
export { bankExperience } from "./experience";
export { experienceGrade, gemAt, gemRolls, rolledGrade } from "./gems";
export { twentySidedSettings } from "./settings";
export { twentySidedRules } from "./walk";
