import { config } from "../../foundry/config";
import type { HostActor } from "../../foundry/documents";
import { isRecord } from "../../rules/json";
import { text, type Text } from "../../rules/text";
import { say } from "../../rules/twenty-sided/journey";
import { FIELD_READERS, MAPPED_FIELDS, WRITTEN_FIELDS, type MappedField } from "../../rules/twenty-sided/profile";
import type { Mapping } from "../../rules/twenty-sided/settings";
import { systemAdapter } from "./adapter";

export type MappedValues = { [Field in MappedField]?: ReturnType<(typeof FIELD_READERS)[Field]> };

/** The GM's paths, under the system's ready mapping if that is in use. */
export function pathsOf(mapping: Mapping = config().twentySided.mapping): Mapping {
  return { ...mapping, ...systemAdapter(mapping)?.mapping };
}

export function valueAt(holder: object, path: string): unknown {
  return foundry.utils.getProperty(holder, path);
}

const isBlank = (raw: unknown): boolean => raw === null || raw === "";

/** A field that is there but empty is unset. One that is missing or of the wrong kind is `unreadable`. */
export function readMapped(actor: HostActor, paths: Mapping): { values: MappedValues; unreadable: string[] } {
  const values: Record<string, unknown> = {};
  const unreadable: string[] = [];
  for (const field of MAPPED_FIELDS) {
    const raw = paths[field] && valueAt(actor, paths[field]);
    if (isBlank(raw)) continue;
    const value = FIELD_READERS[field](raw);
    if (value === undefined) unreadable.push(paths[field]);
    else values[field] = value;
  }
  return { values, unreadable };
}

/** Why a path cannot serve for a field, judged on these characters. One character who has it is enough. */
export function mappingFault(field: MappedField, path: string, samples: readonly HostActor[]): Text | undefined {
  const about = { field: text(`twentySided.field.${field}.label`), path };
  if (!/^(system|flags)\.\S+$/.test(path)) return say("mapping.notData", about);
  if (samples.length === 0) return say("mapping.noSample", about);
  const held = samples.map((actor) => valueAt(actor, path)).filter((raw) => raw !== undefined);
  if (held.length === 0) return say("mapping.missing", about);
  if (!held.some((raw) => isBlank(raw) || FIELD_READERS[field](raw) !== undefined))
    return say("mapping.wrongKind", about);
  const isWritten = WRITTEN_FIELDS.some((written) => written === field);
  const isStored = samples.some((actor) => typeof valueAt(actor._source, path) === "number");
  return isWritten && !isStored ? say("mapping.derived", about) : undefined;
}

const DEEPEST = 4;

/** Paths to offer while the GM types. */
export function knownPaths(actor: HostActor): string[] {
  const within = (value: unknown, path: string, depth: number): string[] => {
    if (!isRecord(value)) return [path];
    return depth === 0
      ? []
      : Object.entries(value).flatMap(([key, inner]) => within(inner, `${path}.${key}`, depth - 1));
  };
  return within(valueAt(actor._source, "system"), "system", DEEPEST);
}
