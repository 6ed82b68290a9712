import { lazily } from "./lazily";

export const gmApi = lazily(
  () => import("../actions/gm"),
  "encounter",
  "encounterDetails",
  "dc",
  "postCheck",
  "treasure",
  "treasurePlan",
  "logTreasure",
  "logLoot",
  "unlogTreasure",
  "trackTreasure",
);
