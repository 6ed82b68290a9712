import { config } from "../../../foundry/config";
import { MODULE_ID } from "../../../foundry/module";
import { levelZeroRules } from "../../../rules/pf2e/level-zero/build";
import { Career } from "../../../rules/progression/career";
import { toStored } from "../../../rules/progression/stored";
import { text } from "../../../rules/text";
import type { Comparison, SelfCheck, Simulate } from "../../host";
import { blankCharacter, blankItem } from "../blank";
import type { Statistic } from "../system";
import { castingEntry } from "./grants";
import type { LevelZeroActor } from "./training";

const TRAINED = 2;
const MODIFIERS = { str: 0, dex: 2, con: 1, int: 1, wis: 0, cha: 3 };
const SETTINGS = { levelZero: { state: "on", track: "apprentice" } } as const;

function compare(name: string, expected: number, actual: unknown): Comparison {
  return { label: text(`levelZero.checks.${name}`), expected, actual };
}

/** Call it under the simulated settings. */
function apprentice(answers: Record<string, string>, items: object[], level = 0): LevelZeroActor {
  const facts = { level: 0, int: MODIFIERS.int, xp: 0, skills: ["stealth"], trained: [] };
  const career = new Career(levelZeroRules, config().levelZero, facts);
  career.save(Object.entries(answers).map(([name, value]) => ({ id: `levelZero.${name}`, value })));
  const abilities = Object.fromEntries(Object.entries(MODIFIERS).map(([key, mod]) => [key, { mod }]));
  return blankCharacter(level, {
    system: { abilities },
    flags: { [MODULE_ID]: { progress: toStored(career.ledger.entries) } },
    items,
  }) as LevelZeroActor;
}

function bard(): Comparison[] {
  const { type, name, system } = castingEntry("occult", "cha");
  const entry = blankItem(type, name, system);
  const cantrip = blankItem("spell", "Cantrip", { traits: { value: ["cantrip"] }, location: { value: entry._id } });
  const club = blankItem("weapon", "Club", { category: "simple", baseItem: "club" });
  const actor = apprentice({ class: "Bard", "skill.1": "stealth", weapon: "club" }, [club, entry, cantrip]);
  const strike = actor.system.actions.find(({ item }) => item.name === club.name) as
    { totalModifier?: number } | undefined;
  const casting = actor.items.get(entry._id) as { statistic?: Statistic } | undefined;
  return [
    compare("hp", MODIFIERS.con, actor.system.attributes.hp.max),
    compare("ac", 10 + MODIFIERS.dex + TRAINED, actor.armorClass?.value),
    compare("fortitude", MODIFIERS.con + TRAINED, actor.saves?.fortitude?.mod),
    compare("perception", MODIFIERS.wis + TRAINED, actor.perception.mod),
    compare("skill", MODIFIERS.dex + TRAINED, actor.skills.stealth?.mod),
    compare("classSkill", MODIFIERS.cha + TRAINED, actor.skills.performance?.mod),
    compare("weapon", MODIFIERS.str + TRAINED, strike?.totalModifier),
    compare("spellDc", 10 + MODIFIERS.cha + TRAINED, casting?.statistic?.dc.value),
    compare("cantripRank", 1, (actor.itemTypes.spell[0] as { rank?: number } | undefined)?.rank),
    compare("xp", config().levelZero.xpPerStage, actor.system.details.xp.max),
  ];
}

function martial(): Comparison[] {
  const { attacks, defenses } = apprentice({ class: "Barbarian" }, []).system.proficiencies;
  return [
    compare("simple", 1, attacks.simple?.rank),
    compare("light", 1, defenses.light?.rank),
    compare("lapsed", 0, apprentice({ class: "Barbarian" }, [], 1).skills.athletics?.rank),
  ];
}

export const selfChecks: SelfCheck[] = [
  { feature: "levelZero.training", run: (under: Simulate) => under(SETTINGS, () => [...bard(), ...martial()]) },
];
