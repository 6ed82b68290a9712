import { generation } from "./address";
import { fail } from "./failures";
import { type Data, duplicate, expandObject, isPlainObject } from "./objects";

export class ForcedDeletion {
  readonly operator = "delete";
}

export class ForcedReplacement {
  constructor(readonly value: unknown) {}

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

function mapEntries(changes: Data, convert: (key: string, value: unknown) => [string, unknown] | undefined): Data {
  return Object.fromEntries(
    Object.entries(changes).map(
      ([key, value]) => convert(key, value) ?? [key, isPlainObject(value) ? mapEntries(value, convert) : value],
    ),
  );
}

/** An update as JSON, with deletions and replacements spelled `-=key` and `==key` on both generations. */
export function encodeChanges(changes: object): Data {
  return duplicate(
    mapEntries(expandObject(changes), (key, value) => {
      if (value instanceof ForcedDeletion) return [`-=${key}`, null];
      if (value instanceof ForcedReplacement) return [`==${key}`, value.value];
      if (generation >= 14 && /^[-=]=/.test(key)) fail(`The update key "${key}" is deprecated on Foundry 14`);
      return undefined;
    }),
  );
}

/** An encoded update as this generation's hooks see it. */
export function decodeChanges(changes: Data): Data {
  if (generation < 14) return changes;
  return mapEntries(changes, (key, value) => {
    if (key.startsWith("-=")) return [key.slice(2), new ForcedDeletion()];
    return key.startsWith("==") ? [key.slice(2), new ForcedReplacement(value)] : undefined;
  });
}

/** The update that deletes `key` under `path`, in this generation's spelling. */
export function deletion(path: string, key: string): Data {
  return generation >= 14 ? { [`${path}.${key}`]: new ForcedDeletion() } : { [`${path}.-=${key}`]: null };
}
