import { range } from "../numbers";
import type { Entry } from "../progression/ledger";
import type { Award } from "./awards";
import type { LevelRecord, MilestoneOption } from "./build";
import { hitDice, levelId } from "./classes";
import { makeGem } from "./gem-making";
import { gemAt } from "./gems";
import { gainHitPoints, type Picks } from "./hit-points";
import { inWords, keptNumber, say, type Journey } from "./journey";
import { findNamed } from "./names";

const MILESTONE_OPTIONS: readonly MilestoneOption[] = ["heroic", "gem", "feat", "fate"];
const MOST_PICKS = 3;

export function gainFeat(journey: Journey, id: string, level: number, award?: Award): void {
  const { config, state } = journey;
  const listed = config.feats.map((feat) => feat.name);
  const label = say(listed.length > 0 ? "choice.feat" : "choice.featUnset");
  const decision = journey.decide({ ...inWords(journey, id, listed), level, label, inputs: { award } });
  if (!decision) return;
  const data = findNamed(config.feats, decision.value);
  const name = data?.name ?? decision.value;
  state.feats.push({ id, name, level, data });
  state.grants.push({
    kind: "feat",
    key: id,
    level,
    anchor: decision.entry.id,
    name,
    uuid: data?.uuid,
    description: data?.description,
  });
}

function drawFromFate(journey: Journey, id: string, level: number): string | undefined {
  const { fate } = journey.facts;
  let drawn: string[] = [];
  // A note made before a table was linked stands without a roll.
  if (fate && (journey.walk.peek(`${id}.draw`) ?? !journey.walk.peek(id))) {
    const rolled = journey.roll({ id: `${id}.draw`, level, label: say("choice.draw"), dice: [fate.formula] });
    if (!rolled) return undefined;
    drawn = rolled.totals.flatMap((total) => gemAt(fate.rows, total) ?? []);
  }
  return journey.decide({ ...inWords(journey, id, drawn), level, label: say("choice.fate") })?.value;
}

function makePicks(journey: Journey, record: LevelRecord, die?: number): Picks {
  const { config, facts, walk } = journey;
  const { level, picks } = record;
  const pickId = (number: number): string => `${levelId(level)}.pick${number}`;
  const count = Math.min(MOST_PICKS, keptNumber(walk.peek(pickId(1)), "picks") ?? config.optionsPerMilestone);
  const award = facts.awards.findLast((given) => given.kind === "milestone" && given.level === level);
  const sole = facts.systemClasses?.length === 1 ? facts.systemClasses[0]?.id : undefined;
  const offered = MILESTONE_OPTIONS.filter((option) => option !== "fate" || level > facts.startingLevel);
  const made: Entry[] = [];
  let heroic: Entry | undefined;

  for (const number of range(1, count)) {
    const id = pickId(number);
    const decision = journey.decide({
      id,
      level,
      label: count > 1 ? say("choice.pickOf", { number, count }) : say("choice.pick"),
      options: offered.map((value) => ({ value, refusal: picks.includes(value) ? say("refusal.picked") : undefined })),
      judge: (value) => say(value === "fate" ? "refusal.fateAtStart" : "refusal.noSuchOption"),
      inputs: { award, picks: count, die, modifier: facts.hpModifier ?? 0, sole },
    });
    const option = offered.find((value) => value === decision?.value);
    if (!decision || !option) continue;
    picks.push(option);
    made.push(decision.entry);
    if (option === "gem") makeGem(journey, `${levelId(level)}.gem`, level);
    else if (option === "feat") gainFeat(journey, `${levelId(level)}.feat`, level);
    else if (option === "fate") record.fate = drawFromFate(journey, `${levelId(level)}.fate`, level);
    else heroic = decision.entry;
  }
  return { heroic, all: made.length === count ? made : undefined };
}

export function walkMilestones(journey: Journey): void {
  const { facts, state, walk } = journey;
  const played = facts.playedLevels ?? 0;
  const dieOf = hitDice(journey);
  walk.setAside((entry) => entry.level <= played);

  for (const record of state.levels.slice(played)) {
    const die = dieOf(record);
    if (record.className === state.mainClass) state.hitDie = die.faces;
    gainHitPoints(journey, record, die, makePicks(journey, record, die.faces));
  }
}
