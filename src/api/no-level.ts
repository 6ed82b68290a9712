import { lazily } from "./lazily";

export const noLevelApi = lazily(
  () => import("../actions/no-level"),
  "keepPrintedNumbers",
  "setJournalLevel",
  "journalDcs",
  "markJournalDc",
);
