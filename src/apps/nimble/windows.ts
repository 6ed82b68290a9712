import type { WindowListing } from "../listing";

export const nimbleWindows: WindowListing[] = [];
