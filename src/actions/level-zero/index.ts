export { makeDailyAlchemy } from "./alchemy";
export { graduate, graduationSkills, takeFirstClass } from "./graduate";
export { promote, promoteParty } from "./promote";
export { levelZeroReport } from "./report";
