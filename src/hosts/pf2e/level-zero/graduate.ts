import { config } from "../../../foundry/config";
import { ledgerOfActor } from "../../../foundry/ledger";
import { temporaryActor } from "../../../foundry/world";
import { levelZeroRules, type Build } from "../../../rules/pf2e/level-zero/build";
import { planSkills, type SkillPlan } from "../../../rules/pf2e/level-zero/graduation";
import { replay } from "../../../rules/progression/replay";
import { readFacts, type LevelZeroActor } from "./training";

interface StoredItem {
  type: string;
  system: { category?: unknown };
}

/** More than any character has, so that every earlier pick is asked for again. */
const AMPLE_INT = 10;

/** What the character chose at level 0, read without what the class has trained since. */
export function earlierBuild(actor: LevelZeroActor): Build | null {
  const facts = { ...readFacts(actor), level: 0, int: AMPLE_INT, trained: [] };
  return replay(levelZeroRules, config().levelZero, facts, ledgerOfActor(actor)).state;
}

const comesWithClass = ({ type, system }: StoredItem): boolean =>
  type === "class" || type === "deity" || system.category === "classfeature";

/** The skills that some of the character's items train, as the system itself works it out. */
function trainedBy(actor: LevelZeroActor, keep: (item: StoredItem) => boolean): string[] {
  const source = actor._source as LevelZeroActor["_source"] & { items: StoredItem[] };
  const part = { ...source, _id: null, system: { ...source.system, skills: {} }, items: source.items.filter(keep) };
  const { skills } = (temporaryActor(foundry.utils.deepClone(part)) as LevelZeroActor).system;
  return readFacts(actor).skills.filter((skill) => skills[skill]?.rank);
}

/** The free skills of a level 1 character who has a class. */
export function skillPlan(actor: LevelZeroActor): SkillPlan {
  const { int, skills } = readFacts(actor);
  const earlier = earlierBuild(actor);
  const facts = {
    int,
    skills,
    additional: actor.class?.system.trainedSkills.additional ?? 0,
    fromClass: trainedBy(actor, comesWithClass),
    fromElsewhere: trainedBy(actor, (item) => !comesWithClass(item)),
    byHand: skills.filter((skill) => actor._source.system.skills?.[skill]?.rank),
  };
  return planSkills(facts, earlier ? [...earlier.picks, ...earlier.classSkills] : []);
}
