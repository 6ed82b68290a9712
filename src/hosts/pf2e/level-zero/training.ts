import { config } from "../../../foundry/config";
import { storedFlag, type HostActor } from "../../../foundry/documents";
import { levelZeroRules, trainsWithArms, type Build, type LevelZeroFacts } from "../../../rules/pf2e/level-zero/build";
import { replayOf, type Progression } from "../../progression";
import { pf2eConfig } from "../access";
import type { Novice } from "./system";

export type LevelZeroActor = Novice & HostActor;

/** Marks the items that an apprenticeship grants. */
export const APPRENTICE_FLAG = "apprentice";

/** The facts as they were before our own training hid them. `synthetics` is new in each preparation. */
const beforeTraining = new WeakMap<object, LevelZeroFacts>();

export function readFacts({ level, system, _source, itemTypes, background }: Novice): LevelZeroFacts {
  const skills = Object.keys(pf2eConfig().skills);
  // A rank set by hand does not stand in the way of a pick: the pick takes its place.
  const trained = skills.filter(
    (key) =>
      system.skills[key]?.rank &&
      (!_source.system.skills?.[key]?.rank || background?.system.trainedSkills.value.includes(key)),
  );
  for (const lore of itemTypes.lore) {
    if (!lore._source.system.proficient.value) skills.push(lore.id);
    else if (!storedFlag(lore, APPRENTICE_FLAG)) trained.push(lore.slug ?? "");
  }
  return { level, int: system.abilities.int.mod, xp: system.details.xp.value, skills, trained };
}

export const levelZeroProgression: Progression<"levelZero", LevelZeroFacts, Build | null> = {
  variant: "levelZero",
  rules: levelZeroRules,
  facts: (actor: LevelZeroActor) =>
    actor.type === "character" ? (beforeTraining.get(actor.synthetics) ?? readFacts(actor)) : undefined,
};

/** Raises ranks in memory. Call it once items and boosts have applied, and before the statistics are built. */
export function train(actor: LevelZeroActor): void {
  if (actor.level !== 0) return;
  const facts = readFacts(actor);
  beforeTraining.set(actor.synthetics, facts);
  const build = replayOf(levelZeroProgression, actor, facts)?.state;
  if (!build) return;

  const { system, rollOptions } = actor;
  const { attacks, defenses } = system.proficiencies;
  const raise = (option: string, proficiency?: { rank: number }): void => {
    if (proficiency?.rank !== 0) return;
    proficiency.rank = 1;
    // The system wrote these options from the untrained rank.
    rollOptions.all[`${option}:rank:0`] = false;
    rollOptions.all[`${option}:rank:1`] = true;
  };
  raise("perception", system.perception);
  for (const [key, save] of Object.entries(system.saves)) raise(`save:${key}`, save);
  raise("attack:unarmed", attacks.unarmed);
  raise("defense:unarmored", defenses.unarmored);
  if (trainsWithArms(build.apprentice)) {
    raise("attack:simple", attacks.simple);
    raise("defense:light", defenses.light);
  }
  for (const weapon of build.weapons) (attacks[`weapon-base-${weapon}`] ??= { rank: 1, visible: true }).rank ||= 1;
  for (const skill of [...build.picks, ...build.classSkills]) {
    const lore = actor.itemTypes.lore.find(({ id }) => id === skill);
    if (lore) lore.system.proficient.value ||= 1;
    const key = lore?.slug ?? skill;
    raise(`skill:${key}`, system.skills[key]);
  }
  system.details.xp.max = config().levelZero.xpPerStage;
}
