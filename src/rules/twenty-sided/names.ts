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

export function findNamed<T extends { name: string }>(list: readonly T[], name: string): T | undefined {
  const key = nameKey(name);
  return list.find((item) => nameKey(item.name) === key);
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
