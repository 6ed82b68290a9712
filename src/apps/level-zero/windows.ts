import type { WindowListing } from "../listing";

export const levelZeroWindows: WindowListing[] = [];
