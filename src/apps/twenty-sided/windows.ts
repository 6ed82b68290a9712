import type { WindowListing } from "../listing";

export const twentySidedWindows: WindowListing[] = [];
