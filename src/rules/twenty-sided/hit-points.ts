import { range } from "../numbers";
import type { Entry } from "../progression/ledger";
import type { LevelRecord } from "./build";
import { levelId, topsUpHitPoints, type HitDie } from "./classes";
import { keptNumber, mayWrite, say, type Decision, type Journey } from "./journey";

export interface Picks {
  readonly heroic?: Entry;
  /** All the picks of the Level, once every one is made. */
  readonly all?: Entry[];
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

/** Only the player knows what the game system rolled, so they say, and the rest of the Hit Die is added. */
function topUpSystemRoll(journey: Journey, level: number, faces: number, pick: Entry): void {
  // A pick from before Maximum HP was mapped has been counted on the sheet by hand.
  if (!mayWrite(pick, "maxHp")) return;
  const id = `${levelId(level)}.systemRoll`;
  const options = range(0, faces).map((roll) => ({ value: String(roll), from: roll, to: faces }));
  const rolled = journey.decide({ id, level, label: say("choice.systemRoll"), options });
  const amount = rolled && faces - Number(rolled.value);
  if (amount) journey.state.grants.push({ kind: "hp", key: id, level, anchor: rolled.entry.id, amount });
}

/** A roll stands, unless the Level has since been picked anew with another Hit Die. Each die is rolled only once. */
function rollHitPoints(journey: Journey, level: number, die: HitDie, picks: readonly Entry[]): number | undefined {
  const given = journey.walk.peek(`${levelId(level)}.hp`);
  const first = given?.kind === "roll" ? given : undefined;
  const rolledDie = keptNumber(first, "die");
  const stands = first && [...picks, die.entry].every((cause) => !cause || cause.order < first.order);
  const faces = (stands ? rolledDie : keptNumber(picks[0], "die")) ?? die.faces;
  const id = `${levelId(level)}${first && faces !== rolledDie ? `.d${faces}` : ""}.hp`;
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

export function gainHitPoints(journey: Journey, record: LevelRecord, die: HitDie, { heroic, all }: Picks): void {
  const { facts, state } = journey;
  const { level } = record;
  const faces = keptNumber(heroic, "die") ?? die.faces;
  if (facts.systemLevels) {
    if (heroic) raiseSystemHitDie(journey, `${levelId(level)}.systemClass`, level, heroic);
    if (heroic && faces && topsUpHitPoints(facts)) topUpSystemRoll(journey, level, faces, heroic);
    return;
  }
  if (heroic) record.hp = faces && faces + (keptNumber(heroic, "modifier") ?? facts.hpModifier ?? 0);
  else if (all) record.hp = rollHitPoints(journey, level, die, all);
  // Undo takes answers back latest first, so the gain hangs on the last one that decided it.
  const causes = heroic ? [heroic, die.entry ?? heroic] : (all ?? []);
  const anchor = causes.toSorted((a, b) => a.order - b.order).at(-1)?.id;
  if (record.hp && anchor)
    state.grants.push({ kind: "hp", key: `${levelId(level)}.hp`, level, anchor, amount: record.hp });
}
