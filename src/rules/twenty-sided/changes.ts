import * as v from "valibot";
import type { Walk } from "../progression/choice";
import { text } from "../text";

export const TIMINGS = ["now", "longRest", "levelUp", "scene"] as const;
export type Timing = (typeof TIMINGS)[number];

/** A change of an earlier choice by agreement with the GM. */
export interface Change {
  readonly id: string;
  readonly choice: string;
  readonly value: string;
  readonly timing: Timing;
  readonly status: "asked" | "approved" | "declined" | "done";
  /** The place in the ledger, and the character's Level, at the latest step towards it. */
  readonly order: number;
  readonly level: number;
}

export const requestSchema = v.object({ choice: v.string(), value: v.string(), timing: v.picklist(TIMINGS) });

/** A `request` event is followed by an `approve` or a `decline` that names it, and at its moment by an `apply`. */
export function readChanges(walk: Walk): Change[] {
  return walk.events("request").flatMap((request): Change[] => {
    const parsed = v.safeParse(requestSchema, request.value);
    if (!parsed.success) {
      walk.report(text("twentySided.change.unreadable"), request);
      return [];
    }
    const [approved, declined, applied] = ["approve", "decline", "apply"].map((name) =>
      walk.events(name).find((event) => event.value === request.id),
    );
    const status = approved && applied ? "done" : declined ? "declined" : approved ? "approved" : "asked";
    const { order, spent: level } = applied ?? approved ?? request;
    return [{ ...parsed.output, id: request.id, status, order, level }];
  });
}
