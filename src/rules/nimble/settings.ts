import type { InferOutput } from "valibot";
import { TOP_LEVEL } from "../numbers";
import {
  editable,
  group,
  integer,
  list,
  pick,
  picks,
  ruling,
  table,
  toggle,
  variantSettings,
  words,
} from "../settings/fields";
import { SKILLS, STATS } from "./skills";

export const ACTIVITIES = [
  "retrain",
  "gatherInformation",
  "personalGoals",
  "buyAndSell",
  "perform",
  "craft",
  "socialize",
  "invest",
  "mentor",
  "research",
  "serve",
  "build",
] as const;

const level = (initial: number) => integer(initial, 1, TOP_LEVEL);
const skill = pick("none", ...SKILLS);
const tier = pick(1, 2, 3, 4, 5);

/**
 * `matches` recognises a trait by its skill rule's id, its compendium id or its identifier. The ancestry item is
 * listed too, as it carried the trait up to Nimble 0.8.8.
 */
const ancestries = table(
  { matches: list(words()), extraPicks: integer(0, 0, 5), skill, rank: pick(1, 2), flawed: skill, flexible: toggle() },
  [
    { matches: ["tenacious", "human", "gMJvC5XPYlun1NT3", "FzHdMlir2ftuHf4B"], extraPicks: 2 },
    { matches: ["elusive", "halfling", "8tjF62d2Ji6suGUb", "Z2TN2RVAcb53Oysu"], skill: "stealth" },
    { matches: ["relentless", "orc", "FDQIIE9eJorL65lg", "24eEwpL0nGbTRGlK"], skill: "might" },
    { matches: ["new-place-new-face", "changeling", "QIR3oWX6wPzjRsTu", "IaJujyjdf7HYDacv"], flexible: true },
    {
      matches: ["strength-of-stone", "half-giant", "eJoTbJqZZAqwHrZ2", "BNt1EadnOGvzAHsC"],
      skill: "might",
      rank: 2,
      flawed: "finesse",
    },
  ],
);

export const tiersSettings = variantSettings({
  flaws: toggle(),
  flexibleStats: toggle(),
  dicey: toggle(),
  training: toggle(),
  mentoring: toggle(),
  pointBuy: toggle(),
  facets: toggle(),

  gates: ruling(pick("auto", "on", "off")),
  gateLevels: ruling(group({ expert: level(3), master: level(7), savant: level(13) })),
  skillCap: ruling(pick<13 | 12 | "none">(13, 12, "none")),
  dcShift: ruling(pick(0, 1, 2)),
  fixedHp: ruling(pick("published", "system")),
  halfGiantFlaw: ruling(pick("always", "onlyWithFlaws")),
  flexIgnoresGates: ruling(toggle()),
  mentorObeysGates: ruling(toggle()),
  doubleFrom: ruling(pick(10, 11)),
  startingPoints: ruling(integer(4, 0, 20)),
  unlearn: ruling(pick("oddLevels", "everyLevel", "anyTime")),
  increaseEvery: ruling(level(2)),
  fifthTier: ruling(toggle()),
  fifthTierName: ruling(words()),
  fifthTierGate: ruling(level(13)),
  fifthTierDie: ruling(pick("2d12", "3d12", "1d20", "2d20")),

  ancestries: editable(ancestries),
  facetList: editable(table({ name: words(), stat: pick("none", ...STATS), skill, firstName: words() })),
  trainers: editable(table({ name: words(), skill: words(), tier })),
  trainingCosts: editable(table({ tier, days: integer(0, 0, 9999), gold: integer(0, 0, 999999) })),
  hiddenActivities: editable(picks(...ACTIVITIES)),
  extraActivities: editable(list(words())),
});

export type TiersConfig = InferOutput<typeof tiersSettings>;
export type AncestryEntry = TiersConfig["ancestries"][number];
