/** Foundry's Collection: a Map that iterates over its values. */
export class Collection<T> {
  readonly #entries: Map<string, T>;

  constructor(entries?: Iterable<readonly [string, T]>) {
    this.#entries = new Map(entries);
  }

  get size(): number {
    return this.#entries.size;
  }

  get contents(): T[] {
    return [...this.#entries.values()];
  }

  [Symbol.iterator](): IterableIterator<T> {
    return this.#entries.values();
  }

  get(key: string | null | undefined, { strict = false } = {}): T | undefined {
    const value = this.#entries.get(key ?? "");
    if (strict && value === undefined) throw new Error(`The key ${key} does not exist in this collection`);
    return value;
  }

  getName(name: string): T | undefined {
    return this.find((value) => Reflect.get(Object(value), "name") === name);
  }

  has(key: string): boolean {
    return this.#entries.has(key);
  }

  set(key: string, value: T): this {
    this.#entries.set(key, value);
    return this;
  }

  delete(key: string): boolean {
    return this.#entries.delete(key);
  }

  clear(): void {
    this.#entries.clear();
  }

  keys(): IterableIterator<string> {
    return this.#entries.keys();
  }

  values(): IterableIterator<T> {
    return this.#entries.values();
  }

  entries(): IterableIterator<[string, T]> {
    return this.#entries.entries();
  }

  find<S extends T>(test: (value: T) => value is S): S | undefined;
  find(test: (value: T) => unknown): T | undefined;
  find(test: (value: T) => unknown): T | undefined {
    for (const value of this) if (test(value)) return value;
    return undefined;
  }

  filter<S extends T>(test: (value: T) => value is S): S[];
  filter(test: (value: T) => unknown): T[];
  filter(test: (value: T) => unknown): T[] {
    return this.contents.filter(test);
  }

  map<U>(transform: (value: T, index: number) => U): U[] {
    return this.contents.map(transform);
  }

  reduce<U>(step: (total: U, value: T) => U, initial: U): U {
    return this.contents.reduce(step, initial);
  }

  some(test: (value: T) => unknown): boolean {
    return this.find(test) !== undefined;
  }

  forEach(visit: (value: T) => void): void {
    for (const value of this) visit(value);
  }

  toJSON(): T[] {
    return this.contents;
  }
}
