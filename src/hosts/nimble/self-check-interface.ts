import * as v from "valibot";
import { MODULE_ID } from "../../foundry/module";
import { temporaryActor } from "../../foundry/world";
import { checkTerms } from "../../rules/nimble/dice";
import { firstChoiceId } from "../../rules/nimble/plan";
import { tiersRules } from "../../rules/nimble/progression";
import { tiersSettings } from "../../rules/nimble/settings";
import { SKILL_STATS } from "../../rules/nimble/skills";
import { Career } from "../../rules/progression/career";
import { toStored } from "../../rules/progression/stored";
import { text } from "../../rules/text";
import type { Comparison, SelfCheck, Simulate } from "../host";
import { levelling } from "./interface";
import type { Roller } from "./rolls/roller";

const LEVEL = 13;
const STATS: Record<string, number> = { strength: 5, dexterity: 3, intelligence: 1, will: -1 };
const RANKS: Record<string, number> = { might: 4, finesse: 2, stealth: 3, insight: 1, lore: -1 };
const OPTIONS = { state: "on", flaws: true, flexibleStats: true } as const;

const ROLLS = [
  { name: "flat", skill: "finesse", dicey: false },
  { name: "stat", skill: "finesse", dicey: false, stat: "will" },
  { name: "dicey", skill: "finesse", dicey: true },
  { name: "savant", skill: "might", dicey: true },
  { name: "flawed", skill: "lore", dicey: true },
];

function savant(): Roller {
  const settings = v.parse(tiersSettings, OPTIONS);
  const { ledger } = new Career(tiersRules, settings, { level: LEVEL }).choose(firstChoiceId(settings), RANKS);
  return temporaryActor({
    name: "Savant",
    type: "character",
    system: {
      abilities: Object.fromEntries(Object.entries(STATS).map(([key, baseValue]) => [key, { baseValue }])),
      classData: { levels: Array<string>(LEVEL).fill("hunter") },
    },
    flags: { [MODULE_ID]: { progress: toStored(ledger.entries) } },
  }) as Roller;
}

/** Compares the highest total, so that Foundry's own parser reads the minus, the keep modifier and the labels. */
async function compareRoll({ name, skill, dicey, stat }: (typeof ROLLS)[number], under: Simulate): Promise<Comparison> {
  const tiers = { ...OPTIONS, dicey };
  const formula = under({ tiers }, () => savant().getDefaultSkillCheckData(skill, 0, { stat }).rollFormula);
  const shares = { stat: STATS[stat ?? SKILL_STATS[skill] ?? ""] ?? 0, rank: RANKS[skill] ?? 0 };
  const { bonus, die } = checkTerms(v.parse(tiersSettings, tiers), shares);
  return {
    label: text(`nimbleChecks.selfCheck.${name}`),
    expected: 20 + bonus + (die ? die.sign * die.faces : 0),
    actual: (await new Roll(formula).evaluate({ maximize: true })).total,
  };
}

/** Our wrapper holds a roll back until its code has loaded. An answer of `null` then cancels the roll. */
async function compareRollEntry(under: Simulate): Promise<Comparison> {
  let reached = false;
  const rolling = under({ tiers: OPTIONS }, () => {
    const cancel = (): null => {
      reached = true;
      return null;
    };
    const hero: Roller = Object.defineProperty(savant(), "getDefaultSkillCheckData", { value: cancel });
    return hero.rollSkillCheck("might", { skipRollDialog: true });
  });
  const heldBack = !reached;
  await rolling;
  return { label: text("nimbleChecks.selfCheck.rollEntry"), expected: true, actual: heldBack && reached };
}

function checkRolls(under: Simulate): Promise<Comparison[]> {
  return Promise.all([compareRollEntry(under), ...ROLLS.map((roll) => compareRoll(roll, under))]);
}

/** A hero with no class leaves the system's level-up at its first step, before any dialog or write. */
async function checkLevelUp(under: Simulate): Promise<Comparison[]> {
  const { underCeiling } = await import("./flow/level-up");
  const hero = under({ tiers: OPTIONS }, savant) as Roller & { triggerLevelUp(): Promise<void> };
  const { reactive: seen } = underCeiling(hero) as Roller & { reactive: Roller };
  const [real = 0, shown = real] = [hero, seen].map(({ system }) => system.skills.might?.mod);
  let takenOver = false;
  const noClasses = (): object => {
    takenOver = levelling.has(hero);
    return {};
  };
  Object.defineProperty(hero, "classes", { get: noClasses });
  await under({ tiers: OPTIONS }, () => hero.triggerLevelUp());
  return [
    { label: text("nimbleChecks.selfCheck.ceiling"), expected: true, actual: real > 12 && shown < 12 },
    { label: text("nimbleChecks.selfCheck.levelUpEntry"), expected: true, actual: takenOver },
  ];
}

export const interfaceChecks: SelfCheck[] = [
  { feature: "tiers.rolls", run: checkRolls },
  { feature: "tiers.levelUp", run: checkLevelUp },
];
