import type { WindowListing } from "../listing";

export const nimbleCheckWindows: WindowListing[] = [];
