export function capitalize(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function sluggify(text: string, { camel }: { camel?: "dromedary" | "bactrian" | null } = {}): string {
  const words = text
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .replace(/['’]/g, "")
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter(Boolean);
  if (!camel) return words.join("-");
  return words.map((word, index) => (index === 0 && camel === "dromedary" ? word : capitalize(word))).join("");
}

export function titleCase(slug: string): string {
  return sluggify(slug).split("-").map(capitalize).join(" ");
}
