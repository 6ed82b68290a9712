// The rules core as the package's `./rules` export and as `api.rules()`. It needs neither Foundry nor a browser.
export { configSchema, readConfig, type Config, type ConfigPatch, type VariantKey } from "./config";
export { Career } from "./progression/career";
export type { Choice, Facts, Option, Problem, Replay, Rules, Step, Walk } from "./progression/choice";
export { tryAnswers, type Answer } from "./progression/draft";
export { FORMAT_VERSION, readLedger, type Entry, type Ledger } from "./progression/ledger";
export { replay } from "./progression/replay";
export { toStored } from "./progression/stored";
export { defaultConfig, patchedConfig } from "./settings/patch";
export { Refusal, type Label, type Text } from "./text";
export * as tiers from "./nimble";
export * as abp from "./pf2e/abp";
export * as freeArchetype from "./pf2e/free-archetype";
export * as gmTools from "./pf2e/gm";
export * as levelZero from "./pf2e/level-zero";
export * as noLevel from "./pf2e/no-level";
export * as twentySided from "./twenty-sided";
