/** A name or a slug in one spelling, so that "Cavalier's Banner" and "cavaliers-banner" are equal. */
export function nameKey(name: string): string {
  return name
    .toLowerCase()
    .replace(/['’]/g, "")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()
    .replaceAll(" ", "-");
}
