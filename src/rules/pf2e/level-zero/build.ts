import type { Choice, Facts, Rules, Walk } from "../../progression/choice";
import { text, type Text } from "../../text";
import { ANY_SKILL, CASTING_ATTRIBUTES, TRADITIONS } from "./classes";
import type { ApprenticeClass, LevelZeroConfig } from "./settings";

export interface LevelZeroFacts extends Facts {
  /** The Intelligence modifier. */
  readonly int: number;
  readonly xp: number;
  /** Every skill that can be picked: the system's keys, and the item ids of untrained Lores. */
  readonly skills: readonly string[];
  /** What ancestry, background and feats already train. A Lore appears as its slug. */
  readonly trained: readonly string[];
  /** How often they train a skill that another of them trains already. */
  readonly repeats?: number;
}

/** What a level 0 character has beyond the training that all of them share. */
export interface Build {
  stage: "commoner" | "apprentice";
  /** The player's own skill picks. */
  picks: string[];
  /** What the class and subclass train. A Lore appears as its slug. */
  classSkills: string[];
  /** Base weapon types. */
  weapons: string[];
  apprentice?: ApprenticeClass;
  subclass?: string;
  tradition?: string;
  attribute?: string;
  /** Spell UUIDs. */
  cantrips: string[];
}

export const PROMOTION = "levelZero.promotion";
export const GRADUATION = "levelZero.graduation";
/** The event of a rise to level 1 that this module made. Its `inputs.xp` is the XP spent. */
export const LEVEL_ONE = "levelZero.levelOne";
/** The one answer to a promotion or a graduation. */
export const ACCEPT = "accept";

const FREE_SKILLS = 2;
const MOST_SUBCLASS_SKILLS = 2;

export const trainsWithArms = (row?: ApprenticeClass): boolean =>
  row?.benefit === "martial" || row?.benefit === "simple";

/** Without `offered`, the options come from a compendium, which only the dialog can read. */
function ask(walk: Walk, name: string, offered?: readonly string[], taken: readonly string[] = []): string | undefined {
  const [kind, number = ""] = name.split(".");
  const refusal = (value: string): Text | undefined => (taken.includes(value) ? text("levelZero.taken") : undefined);
  const choice: Choice = {
    id: `levelZero.${name}`,
    level: kind === "graduation" ? 1 : 0,
    label: text(`levelZero.choices.${kind}`, { number }),
    options: offered?.map((value) => ({ value, refusal: refusal(value) })) ?? [],
    judge: offered
      ? undefined
      : (value) => (value && typeof value === "string" ? refusal(value) : text("levelZero.notAName")),
  };
  return walk.ask(choice)?.value as string | undefined;
}

function apprenticeship(walk: Walk, row: ApprenticeClass, facts: LevelZeroFacts, build: Build): string[] {
  // An answer carries what its subclass gives, since preparation cannot wait for a compendium.
  const declared = row.subclass ? ask(walk, "subclass") : "";
  const [subclass, tradition, attribute, ...given] = declared?.split(";") ?? [];
  const waiting = declared === undefined;
  const own = row.skills.filter((skill) => skill !== ANY_SKILL);
  const wanted = waiting || given.length ? [...own, ...given.slice(0, MOST_SUBCLASS_SKILLS)] : row.skills;
  build.subclass = subclass;

  const skills = wanted.flatMap((skill, index) => {
    const offered = skill === ANY_SKILL ? facts.skills : skill.split("/");
    return offered.length > 1 ? (ask(walk, `classSkill.${index + 1}`, offered) ?? []) : skill;
  });
  if (row.benefit === "spellcaster") {
    const settle = (name: string, offered: readonly string[], ...known: (string | undefined)[]) =>
      known.find((value) => offered.includes(value ?? "")) ?? (waiting ? undefined : ask(walk, name, offered));
    build.tradition = settle("tradition", TRADITIONS, row.tradition, tradition);
    build.attribute = settle("attribute", CASTING_ATTRIBUTES, row.attribute, attribute);
    for (const name of build.tradition ? ["cantrip.1", "cantrip.2"] : []) {
      const cantrip = ask(walk, name, undefined, [...build.cantrips]);
      if (cantrip) build.cantrips.push(cantrip);
    }
  }
  return skills;
}

/** The state is null from level 1, where nothing of level 0 remains. */
export const levelZeroRules: Rules<LevelZeroConfig, LevelZeroFacts, Build | null> = {
  variant: "levelZero",
  walk(walk, { track, classes, xpPerStage }, facts) {
    if (facts.level > 0) {
      const begun =
        walk.events(LEVEL_ONE)[0] ?? ["skill.1", "weapon", "class"].some((id) => walk.peek(`levelZero.${id}`));
      if (begun) ask(walk, "graduation", [ACCEPT]);
      return null;
    }

    const due = track === "staged" && (facts.xp >= xpPerStage || walk.peek(PROMOTION));
    const promoted = track === "apprentice" || (due && ask(walk, "promotion", [ACCEPT]));
    const build: Build = {
      stage: promoted ? "apprentice" : "commoner",
      picks: [],
      classSkills: [],
      weapons: [],
      cantrips: [],
    };
    const name =
      promoted &&
      ask(
        walk,
        "class",
        classes.map((row) => row.name),
      );
    const row = (build.apprentice = classes.find((candidate) => candidate.name === name));

    // Being trained in a skill a second time gives a free pick instead.
    let count = Math.max(0, FREE_SKILLS + facts.int) + (facts.repeats ?? 0);
    for (const skill of row ? apprenticeship(walk, row, facts, build) : []) {
      if (facts.trained.includes(skill) || build.classSkills.includes(skill)) count++;
      else build.classSkills.push(skill);
    }
    for (let number = 1; number <= count; number++) {
      const skill = ask(walk, `skill.${number}`, facts.skills, [...facts.trained, ...build.picks]);
      if (!skill) continue;
      build.picks.push(skill);
      if (build.classSkills.includes(skill)) count++;
    }

    // Training in every simple weapon makes the commoner's one moot.
    const armed = trainsWithArms(row);
    const weapon = (!armed || row?.benefit === "martial") && ask(walk, armed ? "martialWeapon" : "weapon");
    if (weapon) build.weapons.push(weapon);
    walk.setAside(({ choice }) => choice === PROMOTION || (armed && choice === "levelZero.weapon"));
    return build;
  },
};
