import type { WindowListing } from "../listing";

export const gmWindows: WindowListing[] = [];
