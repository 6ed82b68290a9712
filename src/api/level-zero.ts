import { lazily } from "./lazily";

export const levelZeroApi = lazily(
  () => import("../actions/level-zero"),
  "promote",
  "promoteParty",
  "takeFirstClass",
  "graduationSkills",
  "graduate",
  "makeDailyAlchemy",
  "levelZeroReport",
);
