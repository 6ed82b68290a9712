import { refuse } from "../../text";

export interface GraduateFacts {
  /** The Intelligence modifier, with the class's boost. */
  readonly int: number;
  /** The class's free skills before Intelligence. */
  readonly additional: number;
  /** What the class and its features train. */
  readonly fromClass: readonly string[];
  /** What ancestry, background and feats train. */
  readonly fromElsewhere: readonly string[];
  /** Ranks that are already set on the sheet. */
  readonly byHand: readonly string[];
  readonly skills: readonly string[];
}

export interface SkillPlan {
  /** How many skills are left to pick. */
  readonly allowance: number;
  /** The skills that a pick could train. */
  readonly open: readonly string[];
  readonly defaults: readonly string[];
}

/** An ordinary level 1 character's free skills, with the level 0 ones (`earlier`, in order) as defaults. */
export function planSkills(facts: GraduateFacts, earlier: readonly string[]): SkillPlan {
  const granted = [...facts.fromClass, ...facts.fromElsewhere];
  const trainedTwice = granted.length - new Set(granted).size;
  const spent = facts.byHand.filter((skill) => !granted.includes(skill));
  const open = facts.skills.filter((skill) => !granted.includes(skill) && !spent.includes(skill));
  const owed = Math.max(0, facts.additional + facts.int) + trainedTwice - spent.length;
  const allowance = Math.min(open.length, Math.max(0, owed));
  return {
    allowance,
    open,
    defaults: [...new Set(earlier)].filter((skill) => open.includes(skill)).slice(0, allowance),
  };
}

/** Fewer than the allowance is fine: the rest can be trained on the sheet. */
export function checkSkills({ allowance, open }: SkillPlan, picks: readonly string[]): void {
  const wrong = picks.find((skill, index) => !open.includes(skill) || picks.indexOf(skill) < index);
  if (wrong !== undefined) refuse("levelZero.graduation.notOpen", { skill: wrong });
  if (picks.length > allowance) refuse("levelZero.graduation.tooMany", { allowance, count: picks.length });
}
