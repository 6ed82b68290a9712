import { range } from "../numbers";
import type { Choice } from "../progression/choice";
import type { Entry } from "../progression/ledger";
import type { Award } from "./awards";
import type { LevelRecord, MilestoneOption } from "./build";
import { hitDice, levelId } from "./classes";
import { makeGem } from "./gem-making";
import { gemAt } from "./gems";
import { judgeWords, keptNumber, say, UNNAMED, type Decision, type Journey } from "./journey";
import { findNamed } from "./names";

const MILESTONE_OPTIONS: readonly MilestoneOption[] = ["heroic", "gem", "feat", "fate"];
const MOST_PICKS = 3;

/** A choice answered in the player's own words. It may be left unnamed, and then stays open to revision. */
export function inWords(journey: Journey, id: string, names: readonly string[]): Omit<Choice, "level" | "label"> {
  const options = (names.length > 0 ? names : [UNNAMED]).map((value) => ({ value }));
  const answer = journey.walk.peek(id);
  const revisable = !answer?.inputs || answer.value === UNNAMED;
  return { id, options, judge: judgeWords, field: "text", revisable };
}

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

/** The game system has rolled already, so the Hit Die of one of its class levels is turned to its highest face. */
function raiseSystemHitDie(journey: Journey, id: string, level: number, pick: Entry): void {
  const { facts, state } = journey;
  const classes = facts.systemClasses ?? [];
  if (classes.length === 0) return;
  const sole = classes.find((own) => (classes.length === 1 || own.id === pick.inputs?.sole) && own.levels >= level);
  const keyOf = (slot: string): string => `heroic:${slot}`;
  let slot: Decision | undefined = sole && { value: `${sole.id} ${level}`, entry: pick };
  if (!slot || journey.walk.peek(id)) {
    const slots = classes.flatMap((own) =>
      range(1, Math.min(own.levels, level)).map((classLevel) => `${own.id} ${classLevel}`),
    );
    const free = slots.filter((value) => !state.grants.some((grant) => grant.key === keyOf(value)));
    const options = free.reverse().map((value) => ({ value }));
    slot = journey.decide({ id, level, label: say("choice.systemClass"), options });
  }
  if (!slot) return;
  const [classId = "", classLevel] = slot.value.split(" ");
  state.grants.push({
    kind: "heroic",
    key: keyOf(slot.value),
    level,
    anchor: slot.entry.id,
    classId,
    classLevel: Number(classLevel),
  });
}

/** Returns the Heroic HP pick if there is one, and all the picks of the Level once every one is made. */
function makePicks(journey: Journey, record: LevelRecord, die?: number): { heroic?: Entry; all?: Entry[] } {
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

function rollHitPoints(journey: Journey, level: number, die: number | undefined): number | undefined {
  const id = `${levelId(level)}.hp`;
  const faces = keptNumber(journey.walk.peek(id), "die") ?? die;
  if (!faces) return undefined;
  const modifier = journey.facts.hpModifier ?? 0;
  const rolled = journey.roll({
    id,
    level,
    label: say("choice.hp"),
    dice: [`1d${faces}`],
    inputs: { die: faces, modifier },
  });
  return rolled && (rolled.totals[0] ?? 0) + (keptNumber(rolled.entry, "modifier") ?? modifier);
}

export function walkMilestones(journey: Journey): void {
  const { facts, state, walk } = journey;
  const played = facts.playedLevels ?? 0;
  const dieOf = hitDice(journey);
  walk.setAside((entry) => entry.level <= played);

  for (const record of state.levels.slice(played)) {
    const { level } = record;
    const { faces: die, entry: dieAnswer } = dieOf(record);
    if (record.className === state.mainClass) state.hitDie = die;
    const { heroic, all } = makePicks(journey, record, die);
    if (facts.systemLevels) {
      if (heroic) raiseSystemHitDie(journey, `${levelId(level)}.systemClass`, level, heroic);
      continue;
    }
    if (heroic) {
      const faces = keptNumber(heroic, "die") ?? die;
      record.hp = faces && faces + (keptNumber(heroic, "modifier") ?? facts.hpModifier ?? 0);
    } else if (all) record.hp = rollHitPoints(journey, level, die);
    // Undo takes answers back latest first, so the gain hangs on the last one that decided it.
    const causes = heroic ? [heroic, ...(dieAnswer ? [dieAnswer] : [])] : (all ?? []);
    const anchor = causes.toSorted((a, b) => a.order - b.order).at(-1)?.id;
    if (record.hp && anchor)
      state.grants.push({ kind: "hp", key: `${levelId(level)}.hp`, level, anchor, amount: record.hp });
  }
}
