export { convertNumber, proficiencyBonuses, simpleWithoutLevel, treatWoundsDc } from "./convert";
export type { Conversion, Measure, Reading, Reduction } from "./convert";
export { levelToSubtract } from "./level";
export type { Mention } from "./text/mention";
export { convertText } from "./text/rewrite";
export { findMentions } from "./text/scan";
