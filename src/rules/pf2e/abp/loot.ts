/** In gp, by grade. A grade 4 rune is mythic or an artifact's, and has no price. */
const FUNDAMENTAL_PRICES = {
  weaponPotency: [35, 935, 8935],
  striking: [65, 1065, 31065],
  armorPotency: [160, 1060, 20560],
  resilient: [340, 3440, 49440],
} as const;

export type Fundamental = keyof typeof FUNDAMENTAL_PRICES;

/** An item as it is stored, before the system strips its runes. */
export interface Loot {
  readonly type: string;
  /** Its slug, such as "striking-greater", or else its name. */
  readonly key: string;
  /** In gp, for one. */
  readonly price: number;
  readonly usage?: string;
  readonly runes?: { potency?: number; striking?: number; resilient?: number; property?: readonly string[] };
  /** Starfinder's improvement of a weapon or armor. */
  readonly grade?: string | null;
  readonly apex?: boolean;
  /** It grants an item bonus that no house rule keeps. */
  readonly losesBonus?: boolean;
  /** It adds damage dice by a rule of its own, and no house rule keeps them. */
  readonly losesDice?: boolean;
}

/** `value` is in gp, or null where no price is known. */
export type Redundancy = { readonly value: number | null } & (
  | { readonly kind: Fundamental; readonly grade: number }
  | { readonly kind: "property"; readonly rune: string }
  | { readonly kind: "looseRune" | "improvement" | "apex" | "bonus" | "dice" }
);

/** An item that loses an apex, a bonus or dice may do other things as well, so its price is not all lost. */
export const isWhollyLost = ({ kind }: Redundancy): boolean => !["apex", "bonus", "dice"].includes(kind);

const LOOSE_FUNDAMENTAL = /^(mythic.)?(weapon.potency|armor.potency|striking|resilient)\b/i;

/** What Automatic Bonus Progression makes redundant in one item. */
export function redundancies(
  item: Loot,
  propertyRunes: "keep" | "remove",
  priceOfRune: (rune: string) => number | undefined = () => undefined,
): Redundancy[] {
  const found: Redundancy[] = [];
  const { potency = 0, striking = 0, resilient = 0, property = [] } = item.runes ?? {};
  const grades: [Fundamental, number][] = [
    [item.type === "armor" ? "armorPotency" : "weaponPotency", potency],
    ["striking", striking],
    ["resilient", resilient],
  ];
  for (const [kind, grade] of grades) {
    if (grade > 0) found.push({ kind, grade, value: FUNDAMENTAL_PRICES[kind][grade - 1] ?? null });
  }
  const removed = propertyRunes === "remove";
  if (removed) for (const rune of property) found.push({ kind: "property", rune, value: priceOfRune(rune) ?? null });
  if (item.grade && item.grade !== "commercial" && item.type !== "shield")
    found.push({ kind: "improvement", value: null });

  const isLoose = !!item.usage?.startsWith("etched-onto") && !item.usage.endsWith("shield");
  if (isLoose && (removed || LOOSE_FUNDAMENTAL.test(item.key))) found.push({ kind: "looseRune", value: item.price });
  else if (item.apex) found.push({ kind: "apex", value: item.price });
  else if (item.losesBonus) found.push({ kind: "bonus", value: item.price });
  else if (item.losesDice) found.push({ kind: "dice", value: item.price });
  return found;
}

/** The slug of a property rune's own item: "greaterFlaming" is sold as "flaming-greater". */
export function runeItemKey(rune: string): string {
  const words = rune.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return words
    .replace(/^(lesser|moderate|greater|major|true)-(.+)$/, "$2-$1")
    .replace(/^(acid|cold|electricity|fire)-resistant/, "energy-resistant");
}
