import { isRecord } from "../../json";
import { range, TOP_LEVEL } from "../../numbers";
import type { Facts, Rules } from "../../progression/choice";
import type { Entry } from "../../progression/ledger";
import { text } from "../../text";
import type { FreeArchetypeConfig } from "./settings";
import { halfLevel } from "./slots";

/** Event names. A GM's answer takes the place of the player's request. */
export const EXCEPTION = { asked: "exceptionAsked", granted: "exception", declined: "exceptionDeclined" } as const;

export interface FreeArchetypeFacts extends Facts {
  /** The levels of the free slots that hold a feat. The feats themselves are the system's to store. */
  readonly filled: readonly number[];
}

/** What an exception is about. */
export interface Plea {
  readonly key: string;
  readonly name: string;
  readonly uuid?: string;
  /** The slot's id in the system. */
  readonly slot?: string;
}

export interface FreeArchetypeState {
  readonly slots: readonly { readonly level: number; readonly filled: boolean }[];
  readonly exceptions: readonly Plea[];
  readonly requests: readonly (Plea & { readonly entry: string })[];
}

export function slotLevels(level: number): number[] {
  return range(1, halfLevel(Math.min(level, TOP_LEVEL))).map((index) => index * 2);
}

export function readPlea({ value }: Pick<Entry, "value">): Plea | undefined {
  if (!isRecord(value) || typeof value.key !== "string") return undefined;
  const words = (field: unknown) => (typeof field === "string" ? field : undefined);
  return { key: value.key, name: words(value.name) ?? value.key, uuid: words(value.uuid), slot: words(value.slot) };
}

export const freeArchetypeRules: Rules<FreeArchetypeConfig, FreeArchetypeFacts, FreeArchetypeState> = {
  variant: "freeArchetype",
  walk(walk, _config, facts) {
    const slots = slotLevels(facts.level).map((level) => ({ level, filled: facts.filled.includes(level) }));
    for (const { level } of slots.filter(({ filled }) => !filled)) {
      walk.ask({
        id: `freeArchetype.${level}`,
        level,
        label: text("freeArchetype.slot"),
        options: [],
        optional: true,
        judge: () => text("freeArchetype.notAnAnswer"),
      });
    }
    const pleas = (name: string) =>
      walk.events(name).flatMap((entry) => {
        const plea = readPlea(entry);
        if (!plea) walk.report(text("freeArchetype.unreadable"), entry);
        return plea ? { ...plea, entry: entry.id } : [];
      });
    return { slots, exceptions: pleas(EXCEPTION.granted), requests: pleas(EXCEPTION.asked) };
  },
};
