/** Names match whatever their case, outer spaces or style of apostrophe. */
export function nameKey(name: string): string {
  return name
    .normalize("NFC")
    .replace(/[‘’ʼ`´]/g, "'")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();
}

export function sameName(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}

export function hasName(names: readonly string[], name: string): boolean {
  const key = nameKey(name);
  return names.some((other) => nameKey(other) === key);
}

export interface Named {
  readonly name: string;
  /** Oldest first. Choices that were made under these names still count. */
  readonly formerNames?: readonly string[];
}

export function findNamed<T extends Named>(list: readonly T[], name: string): T | undefined {
  const key = nameKey(name);
  return (
    list.find((item) => nameKey(item.name) === key) ??
    list.find(({ formerNames = [] }) => formerNames.some((former) => nameKey(former) === key))
  );
}

/** For the ids of choices and possessions, which a renaming must not change. */
export function lastingKey({ name, formerNames }: Named): string {
  return nameKey(formerNames?.[0] ?? name);
}

/** The row under a new name. It remembers the old one, unless another row has taken that. */
export function renamed<T extends Named>(list: readonly T[], index: number, name: string): T[] {
  return list.map((row, at) => {
    const { formerNames = [] } = row;
    return at === index
      ? { ...row, name, formerNames: uniqueNames([...formerNames, row.name].filter(Boolean)) }
      : { ...row, formerNames: formerNames.filter((former) => !sameName(former, name)) };
  });
}

/** Keeps the first spelling of each name. */
export function uniqueNames(names: readonly string[]): string[] {
  return names.filter((name, index) => !hasName(names.slice(0, index), name));
}

/** Splits a typed list such as "Martial, Fighter". */
export function splitNames(typed: string): string[] {
  return uniqueNames(
    typed
      .split(/[,;\n]/)
      .map((name) => name.trim())
      .filter(Boolean),
  );
}
