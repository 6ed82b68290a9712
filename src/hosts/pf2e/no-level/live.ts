/** What the start-up hooks fetch on first use. */
export { convertCheck, followTreatWounds } from "./checks";
export { followFolder } from "./redraw";
export { decorateSheet } from "./sheet";
