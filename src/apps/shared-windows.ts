import type { WindowListing } from "./listing";

export const sharedWindows: WindowListing[] = [];
