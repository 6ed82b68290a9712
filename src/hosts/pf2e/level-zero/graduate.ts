import { config } from "../../../foundry/config";
import type { Update } from "../../../foundry/documents";
import { ledgerOfActor } from "../../../foundry/ledger";
import { temporaryActor } from "../../../foundry/world";
import { LEVEL_ONE, levelZeroRules, type Build } from "../../../rules/pf2e/level-zero/build";
import { planSkills, type SkillPlan } from "../../../rules/pf2e/level-zero/graduation";
import type { Entry } from "../../../rules/progression/ledger";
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

/** The stage's cost, if the level was raised on the sheet with that XP still there. */
export function unspentXp(actor: LevelZeroActor): number {
  const cost = config().levelZero.xpPerStage;
  const paid = ledgerOfActor(actor).live.some(({ choice }) => choice === LEVEL_ONE);
  return actor.level === 1 && !paid && actor.system.details.xp.value >= cost ? cost : 0;
}

/** Level 0 has no feat slots. Left among the bonus feats, the ancestry feat would leave its slot open for a second. */
export async function slotAncestryFeat(actor: LevelZeroActor): Promise<void> {
  const group = actor.feats.get("ancestry");
  const slot = group?.slots["ancestry-1"];
  const feat = actor.itemTypes.feat.find(
    ({ category, level, grantedBy, system }) => category === "ancestry" && level <= 1 && !grantedBy && !system.location,
  );
  if (feat && slot && !slot.feat) await group.insertFeat(feat, slot.id);
}

/** An update that stores a rank for skills, given by key, and for Lores, given by item id. */
export function rankUpdate(actor: LevelZeroActor, skills: readonly string[], rank: number): Update {
  const items = skills
    .filter((id) => actor.items.get(id))
    .map((_id) => ({ _id, system: { proficient: { value: rank } } }));
  const ranks = skills
    .filter((key) => !actor.items.get(key))
    .map((key) => [`system.skills.${key}.rank`, rank] as const);
  return { ...Object.fromEntries(ranks), ...(items.length > 0 && { items }) };
}

/** Takes back the skills that a graduation stored. One that has been raised since then stays. */
export function untrainGraduate(actor: LevelZeroActor, { inputs }: Entry): Update {
  const storedRank = (skill: string): number | undefined =>
    actor.itemTypes.lore.find(({ id }) => id === skill)?._source.system.proficient.value ??
    actor._source.system.skills?.[skill]?.rank;
  const stored = [inputs?.skills ?? []].flat().map(String);
  return rankUpdate(
    actor,
    stored.filter((skill) => storedRank(skill) === 1),
    0,
  );
}
