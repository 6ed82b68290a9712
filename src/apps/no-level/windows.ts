import type { WindowListing } from "../listing";

const forGm = { variant: "noLevel", gmOnly: true } as const;

export const noLevelWindows: WindowListing[] = [
  // Offered while the variant is off too, so that a GM can set both up before anything changes.
  {
    ...forGm,
    name: "noLevelActors",
    icon: "fa-solid fa-thumbtack",
    isOffered: () => true,
    load: () => import("./no-level-actors"),
  },
  {
    ...forGm,
    name: "noLevelJournals",
    icon: "fa-solid fa-book-open",
    isOffered: () => true,
    load: () => import("./no-level-journals"),
  },
  {
    ...forGm,
    name: "journalDc",
    icon: "fa-solid fa-dice-d20",
    isOffered: () => false,
    load: () => import("./journal-dc"),
  },
];
