import type { Option, Walk } from "../../progression/choice";
import type { Entry } from "../../progression/ledger";
import { text } from "../../text";

/**
 * One step of the skill potency path. Skills take places 0 to 5 in the order picked, and `among` names the places
 * that may rise `to` that bonus. A step without `among` adds a skill at +1; one without an `id` needs no choice.
 */
export interface PotencyStep {
  readonly level: number;
  readonly id?: string;
  readonly to: number;
  readonly among?: readonly number[];
}

const add = (level: number): PotencyStep => ({ level, id: `abp.${level}.new`, to: 1 });
const raise = (level: number, to: number, among: number[]): PotencyStep => ({
  level,
  id: `abp.${level}.raise${to}`,
  to,
  among,
});

export const POTENCY_PATH: readonly PotencyStep[] = [
  add(3),
  add(6),
  raise(9, 2, [0, 1]),
  { level: 13, to: 2, among: [0, 1] },
  add(13),
  { level: 15, to: 2, among: [2] },
  add(15),
  raise(17, 3, [0, 1, 2]),
  add(17),
  raise(20, 3, [0, 1, 2]),
  raise(20, 2, [3, 4]),
  add(20),
];

/** A place keeps its bonus while it has no skill, so that losing a Lore costs the other skills nothing. */
export interface Place {
  readonly skill: string | null;
  bonus: number;
}

/** Walks the path up to `level`. `skills` are the character's skill keys and Lore ids. */
export function walkPotency(walk: Walk, level: number, skills: readonly string[]): Place[] {
  const places: Place[] = [];

  /** A raise remembers the skills of its day, and so follows its place when that skill is gone or picked anew. */
  function placeOf({ value, inputs }: Entry): number {
    const place = places.findIndex(({ skill }) => skill === value);
    return place < 0 && Array.isArray(inputs?.places) ? inputs.places.indexOf(value) : place;
  }

  for (const [index, step] of POTENCY_PATH.entries()) {
    if (step.level > level) break;
    const { id, to, among } = step;
    const rising = places.filter((place, at) => among?.includes(at) && place.bonus < to);
    if (!id) {
      for (const place of rising) place.bonus = to;
      continue;
    }

    const given = walk.peek(id);
    /** The level of the later step that has a prior claim to each skill. */
    const heldLater = new Map<unknown, number>();
    for (const later of POTENCY_PATH.slice(index + 1).reverse()) {
      const rival = to !== 2 && later.to === to && later.id && walk.peek(later.id);
      if (rival && (given?.value !== rival.value || given.order > rival.order)) heldLater.set(rival.value, later.level);
    }
    const option = (value: string): Option => {
      const place = places.find(({ skill }) => skill === value);
      const from = place?.bonus ?? 0;
      const later = heldLater.get(value);
      const refusal =
        place && !rising.includes(place)
          ? text(!among ? "abp.taken" : from < to ? "abp.tooLow" : "abp.already", { from, to, needed: to - 1 })
          : later && text("abp.heldLater", { level: later });
      return refusal ? { value, refusal } : { value, from, to };
    };
    const picked = places.map(({ skill }) => skill);
    const followed = given && places[placeOf(given)];

    const answer = walk.ask({
      id,
      level: step.level,
      label: text(among ? "abp.raise" : "abp.add", { to }),
      options: (among ? picked.filter((skill) => skill !== null) : skills).map(option),
      inputs: among && { places: picked },
      judge: (value) =>
        !among
          ? text("abp.noSuchSkill", { skill: String(value) })
          : followed && rising.includes(followed)
            ? undefined
            : text("abp.noPotency"),
    });
    if (!among) places.push({ skill: answer ? String(answer.value) : null, bonus: to });
    else if (answer && followed) followed.bonus = to;
  }
  return places;
}
