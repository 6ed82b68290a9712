import * as v from "valibot";
import { MODULE_ID } from "../../foundry/module";
import { temporaryActor } from "../../foundry/world";
import type { Ranks } from "../../rules/nimble/adoption";
import { checkTerms } from "../../rules/nimble/dice";
import { firstChoiceId } from "../../rules/nimble/plan";
import { tiersRules } from "../../rules/nimble/progression";
import { tiersSettings } from "../../rules/nimble/settings";
import { SKILL_STATS, SKILLS } from "../../rules/nimble/skills";
import { Career } from "../../rules/progression/career";
import { toStored } from "../../rules/progression/stored";
import { text } from "../../rules/text";
import type { Comparison, SelfCheck, Simulate } from "../host";
import { identifierOf } from "./facts";
import { nimbleConfig } from "./system";
import { bySkill, requireHero } from "./standing";

const STATS: Ranks = { strength: 5, dexterity: 3, intelligence: 1, will: -1 };
const STORED_POINTS: Ranks = { lore: 4 };
const FLAT = 1;

interface Case {
  readonly name: string;
  readonly level: number;
  /** The trait's name. It is given a rule of +1 to every skill, which tiers drop only from a listed ancestry. */
  readonly trait: string;
  readonly ranks: Ranks;
  readonly keepsBonus?: boolean;
}

const CASES: Case[] = [
  { name: "human", level: 1, trait: "Tenacious", ranks: { arcana: 1, finesse: 1, insight: 1, lore: 1, might: 1 } },
  {
    name: "halfGiant",
    level: 1,
    trait: "Strength of Stone",
    ranks: { might: 2, finesse: -1, lore: 1, insight: 1, stealth: 1 },
  },
  { name: "savant", level: 13, trait: "Unlisted", ranks: { might: 4, finesse: 2, stealth: 3 }, keepsBonus: true },
];

const mapValues = (values: Ranks, make: (value: number) => object): object =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, make(value)]));

function compare({ name, level, trait, ranks, keepsBonus }: Case, under: Simulate): Comparison[] {
  const settings = v.parse(tiersSettings, {});
  const career = new Career(tiersRules, settings, { level, traits: [identifierOf(trait)] });
  career.choose(firstChoiceId(settings), ranks);
  const rules = [{ id: "selfCheckSkills0", type: "skillBonus", value: String(FLAT), skills: SKILLS }];
  const prepare = (state: "on" | "off"): Ranks =>
    under({ tiers: { state } }, () => {
      const hero = temporaryActor({
        name,
        type: "character",
        system: {
          abilities: mapValues(STATS, (baseValue) => ({ baseValue })),
          skills: mapValues(STORED_POINTS, (points) => ({ points })),
          classData: { levels: Array<string>(level).fill("hunter") },
        },
        items: [{ _id: "selfCheckTrait00", name: trait, type: "ancestry", system: { rules } }],
        flags: { [MODULE_ID]: { progress: toStored(career.ledger.entries) } },
      });
      requireHero(hero);
      return bySkill(hero, ({ mod }) => mod);
    });
  const stat = (key: string): number => STATS[SKILL_STATS[key] ?? ""] ?? 0;
  const tiered = (key: string): number =>
    checkTerms(settings, { stat: stat(key), rank: ranks[key] ?? 0, flat: keepsBonus ? FLAT : 0 }).bonus;
  const native = (key: string): number => stat(key) + (STORED_POINTS[key] ?? 0) + FLAT;
  return (["on", "off"] as const).map((state) => {
    const actual = prepare(state);
    return {
      label: text(`tiers.selfCheck.${state}`, { hero: text(`tiers.selfCheck.${name}`) }),
      expected: SKILLS.map(state === "on" ? tiered : native),
      actual: SKILLS.map((key) => actual[key]),
    };
  });
}

export const tierChecks: SelfCheck[] = [
  ...CASES.map((hero): SelfCheck => ({ feature: "tiers.skills", run: (under) => compare(hero, under) })),
  {
    feature: "tiers.skills",
    run: () => [
      {
        label: text("tiers.selfCheck.stats"),
        expected: Object.entries(SKILL_STATS).sort(),
        actual: Object.entries(nimbleConfig().defaultSkillAbilities).sort(),
      },
    ],
  },
];
