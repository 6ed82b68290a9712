/** Everything that a system stand-in may use. */
export { address, generation, USER_IDS } from "./address";
export { Collection } from "./collection";
export { CONFIG, CONST, type Enricher, registerSheet } from "./config";
export * from "./documents";
export { fail, refuse } from "./failures";
export { canvas, game } from "./game";
export { Hooks } from "./hooks";
export * from "./objects";
export { deletion } from "./operators";
export { addPack, type PackData } from "./packs";
export { Die, type DieResult, Roll } from "./roll";
export type { Samples, SystemStandIn } from "./system";
export { type EnrichOptions, TextEditor } from "./text-editor";
export * from "./utils";
export { fromUuid, fromUuidSync } from "./uuid";
