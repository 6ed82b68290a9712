import type { StatKey } from "./config";
import type { ClassData, RuleData } from "./schema";

export interface Origin {
  _id: string;
  name: string;
  type: string;
  system: Partial<ClassData> & { rules: RuleData[]; defaultBonus?: string };
  _stats: { compendiumSource: string };
}

const PACKS: Record<string, string> = { ancestry: "ancestries", ancestryBonus: "ancestry-bonuses", class: "classes" };

function origin(type: string, _id: string, name: string, system: Origin["system"]): Origin {
  return {
    _id,
    name,
    type,
    system,
    _stats: { compendiumSource: `Compendium.nimble.nimble-${PACKS[type]}.Item.${_id}` },
  };
}

const skillBonus = (id: string, value: string, skill: string): RuleData => ({
  type: "skillBonus",
  id,
  value,
  skills: [skill],
});

/** An ancestry and its default trait. The ids are the system's own, as modules recognise a trait by them. */
function people(name: string, id: string, trait: string, traitId: string, ...rules: RuleData[]): Origin[] {
  const bonus = origin("ancestryBonus", traitId, trait, { rules });
  return [origin("ancestry", id, name, { rules: [], defaultBonus: bonus._stats.compendiumSource }), bonus];
}

function calling(name: string, hitDieSize: number, ...keyAbilityScores: StatKey[]): Origin {
  const increases = { primary: [4, 8, 12, 16], secondary: [5, 9, 13, 17], capstone: [20] };
  const abilityScoreData = Object.fromEntries(
    Object.entries(increases).flatMap(([statIncreaseType, levels]) =>
      levels.map((level) => [level, { value: "", type: "statIncrease", statIncreaseType }]),
    ),
  );
  const system = { rules: [], classLevel: 1, hitDieSize, hpData: [], keyAbilityScores, abilityScoreData };
  return origin("class", name.padEnd(16, "0"), name, system);
}

/** What the practice table has in place of the system's compendiums. */
export const ORIGINS: Origin[] = [
  ...people("Human", "11SKfGVV3ZWHquUb", "Tenacious", "FzHdMlir2ftuHf4B", skillBonus("gMJvC5XPYlun1NT3", "+1", "all"), {
    type: "initiativeBonus",
    id: "AuTpcB2psoXIJESI",
    value: "+1",
  }),
  ...people(
    "Halfling",
    "KYRRFekLA0Ipuxgt",
    "Elusive",
    "Z2TN2RVAcb53Oysu",
    skillBonus("8tjF62d2Ji6suGUb", "+1", "stealth"),
  ),
  ...people("Orc", "5fC0JgKQhm8QSQoL", "Relentless", "24eEwpL0nGbTRGlK", skillBonus("FDQIIE9eJorL65lg", "+1", "might")),
  ...people(
    "Half-Giant",
    "4mRJcQgWmQ1fnsys",
    "Strength of Stone",
    "BNt1EadnOGvzAHsC",
    skillBonus("eJoTbJqZZAqwHrZ2", "2", "might"),
  ),
  ...people("Changeling", "IaJujyjdf7HYDacv", "New Place, New Face", "QIR3oWX6wPzjRsTu"),
  ...people("Elf", "b7MDkSugU1E1TOhj", "Lithe", "YJpImt9S1WiwdC8r", {
    type: "initiativeRollMode",
    id: "xDUbWHBMslNIkMiL",
    value: 1,
    mode: "adjust",
  }),
  calling("Berserker", 12, "strength", "dexterity"),
  calling("Commander", 10, "strength", "intelligence"),
  calling("Hunter", 8, "dexterity", "will"),
  calling("Mage", 6, "intelligence", "will"),
];

export const traitOf = (ancestry: Origin): Origin | undefined =>
  ORIGINS.find((trait) => trait._stats.compendiumSource === ancestry.system.defaultBonus);
