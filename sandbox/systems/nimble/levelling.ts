import { Roll } from "../../core";
import type { NimbleCharacter } from "./character";
import { SKILL_KEYS } from "./config";
import { averageHp, type LevelUpResult } from "./level-up-form";
import type { HistoryEntry } from "./schema";

/** Reads the prepared points and writes them back, so a module that changes those corrupts the stored ones. */
function movedPoints(hero: NimbleCharacter, changes: HistoryEntry["skillIncreases"], sign: 1 | -1): object {
  return Object.fromEntries(
    SKILL_KEYS.flatMap((key) => {
      const change = changes?.[key];
      return change ? [[`system.skills.${key}.points`, hero.system.skills[key].points + sign * change]] : [];
    }),
  );
}

/** The class item is written first and the actor second, with no hook and no transaction. */
export async function gainLevel(hero: NimbleCharacter, result: LevelUpResult): Promise<void> {
  const [heroClass] = Object.values(hero.classes);
  if (!heroClass) return;
  const { classLevel, hitDieSize, hpData } = heroClass.system;
  const { attributes, classData, levelUpHistory } = hero.system;
  const level = classLevel + 1;
  const roll = await new Roll(result.takeAverageHp ? String(averageHp(hitDieSize)) : `2d${hitDieSize}khn`).evaluate();
  const hpIncrease = roll.total ?? 0;
  void hero.outputLevelUpSummary({ currentClassLevel: classLevel, takeAverageHp: result.takeAverageHp }, roll);

  const levels = [...classData.levels, heroClass.identifier];
  const entry: HistoryEntry = {
    level,
    hpIncrease,
    abilityIncreases: result.selectedAbilityScore,
    skillIncreases: result.skillPointChanges,
    hitDieAdded: true,
    classIdentifier: heroClass.identifier,
  };
  if (!result.skillPointChanges) throw new TypeError("skillPointChanges must be an object");
  const changes = {
    "system.attributes.hp.value": attributes.hp.value + hpIncrease,
    [`system.attributes.hitDice.${hitDieSize}`]: {
      origin: levels,
      current: (attributes.hitDice[hitDieSize]?.current ?? 0) + 1,
    },
    "system.classData.levels": levels,
    "system.levelUpHistory": [...levelUpHistory, entry],
    ...movedPoints(hero, result.skillPointChanges, 1),
  };
  const raised = result.selectedAbilityScore.join();
  await heroClass.update({
    "system.classLevel": level,
    "system.hpData": [...hpData, hpIncrease],
    ...(raised && { [`system.abilityScoreData.${level}.value`]: raised }),
  });
  await hero.update(changes);
}

export async function loseLevel(hero: NimbleCharacter): Promise<void> {
  const { attributes, classData, levelUpHistory } = hero.system;
  const last = levelUpHistory.at(-1);
  const heroClass = last && hero.classes[last.classIdentifier];
  if (!heroClass) return;
  const { classLevel, hitDieSize, hpData } = heroClass.system;
  const levels = classData.levels.slice(0, -1);
  const changes = {
    "system.attributes.hp.value": attributes.hp.value - last.hpIncrease,
    [`system.attributes.hitDice.${hitDieSize}`]: {
      origin: levels,
      current: (attributes.hitDice[hitDieSize]?.current ?? 1) - 1,
    },
    "system.classData.levels": levels,
    "system.levelUpHistory": levelUpHistory.slice(0, -1),
    ...movedPoints(hero, last.skillIncreases, -1),
  };
  await heroClass.update({
    "system.classLevel": classLevel - 1,
    "system.hpData": hpData.slice(0, -1),
    ...(last.abilityIncreases?.length && { [`system.abilityScoreData.${last.level}.value`]: "" }),
  });
  await hero.update(changes);
}

/** A hero whose history is shorter than their level goes back to level 1, keeping their points. */
export async function resetIfHistoryIsShort(hero: NimbleCharacter): Promise<boolean> {
  const [heroClass] = Object.values(hero.classes);
  if (!heroClass || hero.system.levelUpHistory.length >= heroClass.system.classLevel - 1) return false;
  await heroClass.update({ "system.classLevel": 1, "system.hpData": [] });
  await hero.update({ "system.classData.levels": [heroClass.identifier], "system.levelUpHistory": [] });
  return true;
}
