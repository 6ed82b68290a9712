import type { WindowListing } from "../listing";

export const freeArchetypeWindows: WindowListing[] = [];
