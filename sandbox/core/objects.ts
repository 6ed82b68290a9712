/** A plain JSON-like object. */
export type Data = Record<string, unknown>;

export function isPlainObject(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** Copies plain objects and arrays. Instances of other classes are shared, as in Foundry. */
export function deepClone<T>(original: T): T {
  if (typeof original !== "object" || original === null) return original;
  if (Array.isArray(original)) return original.map(deepClone) as T;
  if (!isPlainObject(original)) return original;
  const copy: Data = {};
  for (const key of Object.keys(original)) copy[key] = deepClone(original[key]);
  return copy as T;
}

/** What is left of a value after the trip to the server. */
export function duplicate<T>(original: T): T {
  return JSON.parse(JSON.stringify(original)) as T;
}

export function deepFreeze<T>(value: T): T {
  if (Array.isArray(value) || isPlainObject(value)) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

export function getProperty(object: unknown, path: string): unknown {
  if (typeof object === "object" && object !== null && path in object) return Reflect.get(object, path);
  let value = object;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null) return undefined;
    value = Reflect.get(value, key);
  }
  return value;
}

export function hasProperty(object: unknown, path: string): boolean {
  return getProperty(object, path) !== undefined;
}

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.includes("__proto__")) return false;
  const last = keys.pop() ?? path;
  let target = object as Data;
  for (const key of keys) target = (target[key] ??= {}) as Data;
  const changed = target[last] !== value;
  target[last] = value;
  return changed;
}

function expandValue(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(expandValue);
  return isPlainObject(value) ? expandObject(value) : value;
}

/** A copy in which dotted keys, at any depth, have become paths. */
export function expandObject(object: object): Data {
  const expanded: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (key.includes(".")) setProperty(expanded, key, expandValue(value));
    else if (key !== "__proto__") expanded[key] = expandValue(value);
  }
  return expanded;
}

export function flattenObject(object: object): Data {
  return Object.fromEntries(
    Object.entries(object).flatMap(([key, value]: [string, unknown]) =>
      isPlainObject(value) && !isEmpty(value)
        ? Object.entries(flattenObject(value)).map(([path, leaf]) => [`${key}.${path}`, leaf])
        : [[key, value]],
    ),
  );
}

export function isEmpty(value: unknown): boolean {
  if (value instanceof Map || value instanceof Set) return value.size === 0;
  if (Array.isArray(value) || isPlainObject(value)) return Object.keys(value).length === 0;
  return value === undefined || value === null;
}

export function objectsEqual(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((v, i) => objectsEqual(v, b[i]));
  if (!isPlainObject(a) || !isPlainObject(b)) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => objectsEqual(a[key], b[key]));
}

/** The part of `other` that would change `original`. It understands `-=key` and `==key`. */
export function diffObject(original: object, other: object): Data {
  const difference: Data = {};
  for (const [key, value] of Object.entries(other)) {
    const current: unknown = Reflect.get(original, key.replace(/^[-=]=/, ""));
    if (key.startsWith("-=")) {
      if (current !== undefined) difference[key] = null;
    } else if (!key.startsWith("==") && isPlainObject(value) && isPlainObject(current)) {
      const inner = diffObject(current, value);
      if (!isEmpty(inner)) difference[key] = inner;
    } else if (!objectsEqual(current, value)) difference[key] = value;
  }
  return difference;
}

export interface MergeOptions {
  inplace?: boolean;
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  performDeletions?: boolean;
}

function mergeInto(target: Data, other: Data, options: MergeOptions, insert: boolean): Data {
  const { insertValues = true, overwrite = true, recursive = true, performDeletions = false } = options;
  for (const [key, value] of Object.entries(other)) {
    const current = target[key];
    if (performDeletions && key.startsWith("-=")) Reflect.deleteProperty(target, key.slice(2));
    else if (performDeletions && key.startsWith("==")) target[key.slice(2)] = value;
    else if (recursive && isPlainObject(value) && isPlainObject(current))
      mergeInto(current, value, options, insertValues);
    else if (Object.hasOwn(target, key) ? overwrite : insert)
      target[key] = isPlainObject(value) ? mergeInto({}, value, { performDeletions }, true) : value;
  }
  return target;
}

/** Objects merge; arrays and everything else are replaced. */
export function mergeObject<T extends object, U extends object>(
  original: T,
  other: U,
  options: MergeOptions = {},
): T & U {
  const target = options.inplace === false ? deepClone(original) : original;
  return mergeInto(target as Data, expandObject(other), options, options.insertKeys ?? true) as T & U;
}

/** Gives `target` the keys of `defaults` that it lacks, at any depth. */
export function fillDefaults(target: Data, defaults: object): void {
  for (const [key, value] of Object.entries(defaults)) {
    const current = target[key];
    if (current === undefined) target[key] = deepClone(value);
    else if (isPlainObject(current) && isPlainObject(value)) fillDefaults(current, value);
  }
}
