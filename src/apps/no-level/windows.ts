import type { WindowListing } from "../listing";

export const noLevelWindows: WindowListing[] = [];
