import { describe } from "vitest";
import { hasBrowser, hasData } from "./environment";

export { hasBrowser, hasData, loadData } from "./environment";
export { joinTable, openTable, reloadTable, settle, takeFailures } from "./tables";
export { expectAccessible, expectFits, screenshot } from "./windows";

/** `describe`, for suites that need a browser, the real data, or both. */
export const describeBrowser = describe.skipIf(!hasBrowser);
export const describeData = describe.skipIf(!hasData);
export const describeBrowserData = describe.skipIf(!hasBrowser || !hasData);
