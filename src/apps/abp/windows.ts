import type { WindowListing } from "../listing";

export const abpWindows: WindowListing[] = [];
