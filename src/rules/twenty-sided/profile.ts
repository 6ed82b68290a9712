import * as v from "valibot";
import { isRecord } from "../json";
import { TOP_LEVEL } from "../numbers";
import { MOST_CHARACTERS } from "../settings/fields";
import { levelSchema, type LevelEntry } from "./awards";
import type { Traits } from "./build";
import { splitNames } from "./names";

const whole = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const name = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(MOST_CHARACTERS));

/** What may be entered for one character. */
export const PROFILE_FIELDS = {
  startingLevel: levelSchema,
  extraLevels: whole(-1000, TOP_LEVEL),
  playedLevels: levelSchema,
  mainClass: name,
  tags: v.array(name),
  hitDie: whole(1, 100),
  intuition: whole(-100, 100),
  skillBonus: whole(-20, 50),
  hpModifier: whole(-100, 100),
  baseHp: whole(-10_000, 10_000),
  allowedDuplicates: v.array(name),
};

export type Profile = Traits & LevelEntry;

/** A field that is cleared is stored as "", and so reads as unset. */
export function readProfile(stored: unknown): Profile {
  const fields = Object.entries(PROFILE_FIELDS).flatMap(([key, schema]): [string, unknown][] => {
    const parsed = v.safeParse(schema, isRecord(stored) ? stored[key] : undefined);
    return parsed.success ? [[key, parsed.output]] : [];
  });
  return Object.fromEntries(fields);
}

/** Systems keep a number as a number or as text, and a die as 8, "d8" or "1d8". */
function numberIn(raw: unknown, pattern = /^([+-]?\d+)$/): unknown {
  return typeof raw === "string" ? Number(pattern.exec(raw.trim())?.[1]) : raw;
}

function namesIn(raw: unknown): unknown {
  if (typeof raw === "string") return splitNames(raw);
  return raw instanceof Set ? [...raw] : raw;
}

function reader<Value>(schema: v.GenericSchema<unknown, Value>, convert: (raw: unknown) => unknown = numberIn) {
  return (raw: unknown): Value | undefined => {
    const parsed = v.safeParse(schema, convert(raw));
    return parsed.success ? parsed.output : undefined;
  };
}

/** For each field that can be mapped: its value from what the actor holds, or nothing if that is of the wrong kind. */
export const FIELD_READERS = {
  level: reader(v.pipe(whole(0, 1000), v.toMaxValue(TOP_LEVEL))),
  mainClass: reader(v.pipe(v.string(), v.trim()), (raw) => raw),
  tags: reader(PROFILE_FIELDS.tags, namesIn),
  hitDie: reader(PROFILE_FIELDS.hitDie, (raw) => numberIn(raw, /^(?:\d*d)?(\d+)$/i)),
  intuition: reader(PROFILE_FIELDS.intuition),
  skillBonus: reader(PROFILE_FIELDS.skillBonus),
  maxHp: reader(v.number(), (raw) => raw),
  gold: reader(v.number(), (raw) => raw),
};

export type MappedField = keyof typeof FIELD_READERS;
export const MAPPED_FIELDS = Object.keys(FIELD_READERS) as MappedField[];
/** Gains are added to these. The rest are only read. */
export const WRITTEN_FIELDS = ["maxHp", "gold"] as const;
