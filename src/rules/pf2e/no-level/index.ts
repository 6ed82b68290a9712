export { convertNumber, simpleWithoutLevel } from "./convert";
export type { Conversion, Measure, Reading, Reduction } from "./convert";
export { levelToSubtract } from "./level";
export { proficiencyBonuses, treatWoundsDc } from "./proficiency";
export type { Mention } from "./text/mention";
export { convertText } from "./text/rewrite";
export { findMentions } from "./text/scan";
