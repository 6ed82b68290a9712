import { config } from "../../../foundry/config";
import { storedFlag, type HostActor } from "../../../foundry/documents";
import { levelZeroRules, trainsWithArms, type Build, type LevelZeroFacts } from "../../../rules/pf2e/level-zero/build";
import { replayOf, type Progression } from "../../progression";
import { pf2eConfig } from "../access";
import type { Novice, RankRule } from "./system";

export type LevelZeroActor = Novice & HostActor;

/** Marks the items that an apprenticeship grants. */
export const APPRENTICE_FLAG = "apprentice";

const ORIGINS = ["background", "heritage", "feat"];

/** The facts as they were before our own training hid them. `synthetics` is new in each preparation. */
const beforeTraining = new WeakMap<object, LevelZeroFacts>();

/** The skills that the background, heritage and feats train outright, once for each that does. */
function grantedSkills({ background, rules }: Novice): string[] {
  const granted = [...(background?.system.trainedSkills.value ?? [])];
  for (const rule of rules as RankRule[]) {
    if (rule.mode !== "upgrade" || rule.predicate.length > 0 || !ORIGINS.includes(rule.item.type)) continue;
    const [, skill] = /^system\.skills\.(\w+)\.rank$/.exec(rule.resolveInjectedProperties(rule.path ?? "")) ?? [];
    if (skill) granted.push(skill);
  }
  return granted;
}

export function readFacts(actor: Novice): LevelZeroFacts {
  const { level, system, _source, itemTypes, background } = actor;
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
  const granted = grantedSkills(actor);
  const repeats = granted.length - new Set(granted).size;
  return { level, repeats, int: system.abilities.int.mod, xp: system.details.xp.value, skills, trained };
}

export const levelZeroProgression: Progression<"levelZero", LevelZeroFacts, Build | null> = {
  variant: "levelZero",
  rules: levelZeroRules,
  facts: (actor: LevelZeroActor) =>
    actor.type === "character" ? (beforeTraining.get(actor.synthetics) ?? readFacts(actor)) : undefined,
};

/** Raises ranks in memory. Call it once items and boosts have applied, and before the system reads any rank. */
export function train(actor: LevelZeroActor): void {
  if (actor.level !== 0) return;
  const facts = readFacts(actor);
  beforeTraining.set(actor.synthetics, facts);
  const build = replayOf(levelZeroProgression, actor, facts)?.state;
  if (!build) return;

  const { system } = actor;
  const { attacks, defenses } = system.proficiencies;
  const ranks = [system.perception, ...Object.values(system.saves), attacks.unarmed, defenses.unarmored];
  if (trainsWithArms(build.apprentice)) ranks.push(attacks.simple, defenses.light);
  for (const weapon of build.weapons) ranks.push((attacks[`weapon-base-${weapon}`] ??= { rank: 0, visible: true }));
  for (const skill of [...build.picks, ...build.classSkills]) {
    const lore = actor.itemTypes.lore.find(({ id }) => id === skill);
    if (lore) lore.system.proficient.value ||= 1;
    ranks.push(system.skills[lore?.slug ?? skill]);
  }
  for (const proficiency of ranks) if (proficiency) proficiency.rank ||= 1;
  system.details.xp.max = config().levelZero.xpPerStage;
}
