import type { Facts } from "../progression/choice";
import type { Award } from "./awards";
import type { Change } from "./changes";
import type { Ability, GemRow } from "./settings";

/** A class of the game system's own, where that system keeps hit points by class level. */
export interface SystemClass {
  readonly id: string;
  readonly name: string;
  readonly levels: number;
  readonly die: number;
}

/** What the GM entered for one character, or mapped to an actor field. Each overrides the world's data. */
export interface Traits {
  readonly mainClass?: string;
  readonly tags?: readonly string[];
  readonly hitDie?: number;
  readonly intuition?: number;
  readonly skillBonus?: number;
  readonly hpModifier?: number;
  /** Maximum HP apart from what Levels have added. */
  readonly baseHp?: number;
  /** Levels up to this one were played before the module kept the character, and ask for no picks. */
  readonly playedLevels?: number;
  /** Features that may be taken although their name is a duplicate. */
  readonly allowedDuplicates?: readonly string[];
}

export interface TwentySidedFacts extends Facts, Traits {
  readonly startingLevel: number;
  readonly awards: readonly Award[];
  /** Awards that the ledger claims from this party, which never gave them. They do not count. */
  readonly ungiven?: readonly Award[];
  /** The game system keeps the Level, and so rolls hit points itself. */
  readonly systemLevels?: boolean;
  readonly systemClasses?: readonly SystemClass[];
  /** The mapped fields to which gains are added. */
  readonly writes?: readonly ("maxHp" | "gold")[];
  /** Mapped paths that this actor lacks, or that hold the wrong kind of value. */
  readonly unreadable?: readonly string[];
  /** Whether a GM is choosing. It never decides whether a stored answer stands. */
  readonly gm?: boolean;
  readonly fate?: { readonly formula: string; readonly rows: readonly GemRow[] };
}

export type MilestoneOption = "heroic" | "gem" | "feat" | "fate";

export interface LevelRecord {
  level: number;
  className?: string;
  picks: MilestoneOption[];
  /** What the Level added, when the module keeps hit points. */
  hp?: number;
  fate?: string;
}

export interface HeldFeature {
  name: string;
  className: string;
  /** The Character Level that brought it. */
  level: number;
  source: "class" | "essential" | "option";
  /** Only this part of a duplicate is gained. */
  only?: "actions" | "bonuses";
  /** An Essential Feature whose name the character already has, for the GM to judge. */
  flagged?: boolean;
  /** The id of the answer that brought it. */
  anchor?: string;
  data?: Ability;
}

export interface HeldFeat {
  id: string;
  name: string;
  level: number;
  data?: Ability;
}

export interface Multiclass {
  name: string;
  /** The Character Level at which it was named. */
  since: number;
  options: number;
  /** Levels in this Class, for Features that refer to them. */
  level: number;
  picks: string[];
}

export interface OptionList {
  id: string;
  owner: string;
  value: string;
  options: string[];
  fixed: boolean;
  /** Held options that have this one as a Prerequisite. */
  neededBy: string[];
}

/** Something that a host may have to put on the actor. It is taken back with the entry that `anchor` names. */
export type Grant = { key: string; level: number; anchor: string } & (
  | { kind: "gold" | "hp"; amount: number }
  | { kind: "heroic"; classId: string; classLevel: number }
  | { kind: "gem"; name: string; grade: number }
  | { kind: "feat" | "feature"; name: string; uuid?: string; description?: string }
);

export interface TwentySidedState {
  level: number;
  startingLevel: number;
  mainClass?: string;
  tags: string[];
  hitDie?: number;
  intuition: number;
  skillBonus: number;
  /** Neither the table nor the character gives a Skill Bonus, so 0 is used. */
  skillBonusUnset: boolean;
  /** Absent when the game system keeps hit points. */
  maxHp?: number;
  gold?: number;
  /** Levels awarded by Milestones that the game system's own level-up has yet to add. */
  levelsOwed: number;
  levels: LevelRecord[];
  gems: { name: string; grade: number }[];
  feats: HeldFeat[];
  features: HeldFeature[];
  multiclasses: Multiclass[];
  lists: OptionList[];
  changes: Change[];
  grants: Grant[];
}
