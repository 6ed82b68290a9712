/** A name or a slug in one spelling, so that "Cavalier's Banner" and "cavaliers-banner" are equal. */
export function nameKey(name: string): string {
  return name
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()
    .replaceAll(" ", "-");
}

/** "Pirate", "Pirate Dedication" and "pirate-dedication" all name the archetype `pirate`. */
export function archetypeKey(name: string): string {
  return nameKey(name).replace(/-(dedication|archetype)$/, "");
}
