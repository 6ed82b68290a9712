import { asFoe } from "../../hosts/pf2e/gm/host";
import type { WorldActor } from "../../hosts/pf2e/gm/party";
import { sum } from "../../rules/numbers";
import { MOST_FOES } from "../../rules/pf2e/gm/encounter";
import type { Foe } from "../../rules/pf2e/gm/xp";
import { refuse } from "../../rules/text";

export const FOE_KINDS = ["creature", "complex", "simple"] as const;
export type FoeKind = (typeof FOE_KINDS)[number];

/** Foes that are alike. One that was typed has no name. */
export interface Group {
  readonly kind: FoeKind;
  readonly level: number;
  readonly count: number;
  readonly name?: string;
  readonly uuid?: string;
}

export function groupOf(actor: WorldActor): Group {
  const { level, simple } = asFoe(actor);
  const hazard = simple ? "simple" : "complex";
  return { level, count: 1, kind: actor.type === "hazard" ? hazard : "creature", name: actor.name, uuid: actor.uuid };
}

export function foeOf({ level, kind }: Group): Foe {
  return { level, simple: kind === "simple" };
}

export function foesOf(groups: readonly Group[]): Foe[] {
  return groups.flatMap((group) => Array<Foe>(group.count).fill(foeOf(group)));
}

export function withinLimit(groups: Group[]): Group[] {
  return sum(groups.map(({ count }) => count)) > MOST_FOES
    ? refuse("gm.encounter.tooMany", { most: MOST_FOES })
    : groups;
}

/** Joins groups of one name, kind and level, where the first of them stood. */
export function gathered(groups: readonly Group[]): Group[] {
  const alike = new Map<string, Group>();
  for (const group of groups) {
    const key = JSON.stringify([group.name, group.kind, group.level]);
    const first = alike.get(key);
    alike.set(key, first ? { ...first, count: first.count + group.count } : group);
  }
  return [...alike.values()];
}
