import { config } from "../../../foundry/config";
import { sum } from "../../../rules/numbers";
import { redundancies, runeItemKey, type Loot, type Redundancy } from "../../../rules/pf2e/abp/loot";
import { pf2e, systemFlags } from "../access";
import { systemPack } from "../packs";
import type { CoinAmounts, Pf2eActor, Pf2eItem } from "../system";
import { isSpeed, keepsBonusOf, losesDice } from "./item-bonuses";

interface StoredGear {
  quantity?: number;
  price?: { value?: CoinAmounts; per?: number };
  usage?: { value?: string };
  /** Old data holds its property runes in an object. */
  runes?: Omit<NonNullable<Loot["runes"]>, "property"> & { property?: Record<number, string> };
  grade?: string | null;
  apex?: object | null;
  rules: { key?: unknown; type?: unknown; selector?: string | string[]; value?: unknown; fromEquipment?: boolean }[];
}

export interface RedundantItem {
  readonly item: Pf2eItem;
  readonly quantity: number;
  readonly found: readonly Redundancy[];
}

export type RunePrices = (rune: string) => number | undefined;

function inGold({ pp = 0, gp = 0, sp = 0, cp = 0 }: CoinAmounts = {}): number {
  return (pp * 1000 + gp * 100 + sp * 10 + cp) / 100;
}

/** The system keeps its table of property runes to itself, but sells each of them in its equipment compendium. */
export async function loadRunePrices(): Promise<RunePrices> {
  const pack = systemPack("equipment-srd", "equipment");
  if (!pack || config().abp.propertyRunes === "keep") return () => undefined;
  const index = await pack.getIndex({ fields: ["system.slug", "system.price"] });
  const entries = index.contents as { name: string; system?: { slug?: string | null } & Pick<StoredGear, "price"> }[];
  const prices = new Map(
    entries.map(({ name, system }) => [system?.slug ?? pf2e().system.sluggify(name), inGold(system?.price?.value)]),
  );
  return (rune) => prices.get(runeItemKey(rune));
}

/** A shield's boss or a weapon's bayonet carries runes of its own. */
const withAttachments = (item: Pf2eItem & { subitems?: Iterable<Pf2eItem> }): Pf2eItem[] => [
  item,
  ...(item.subitems ?? []),
];

/** Reads stored data, since the system has already stripped the runes from the prepared item. */
export function redundantAmong(items: readonly Pf2eItem[], priceOfRune?: RunePrices): RedundantItem[] {
  const { propertyRunes, keepItemBonuses } = config().abp;
  const gear = items.filter((item) => item.isOfType("physical")).flatMap(withAttachments);
  return gear.flatMap((item) => {
    const { quantity = 1, price, usage, runes, grade, apex, rules } = item._source.system as StoredGear;
    const loot: Loot = {
      type: item.type,
      key: item.slug ?? item.name,
      price: inGold(price?.value) / (price?.per || 1),
      usage: usage?.value,
      runes: { ...runes, property: Object.values(runes?.property ?? {}).filter(Boolean) },
      grade,
      apex: !!apex,
      losesBonus: rules.some(
        ({ key, type, selector = [], value, fromEquipment }) =>
          key === "FlatModifier" &&
          type === "item" &&
          fromEquipment !== false &&
          !String(value).startsWith("-") &&
          !keepsBonusOf(keepItemBonuses, item) &&
          !(keepItemBonuses.includes("speed") && [selector].flat().every(isSpeed)),
      ),
      losesDice: losesDice(keepItemBonuses, item),
    };
    const found = redundancies(loot, propertyRunes, priceOfRune);
    return found.length > 0 && quantity > 0 ? { item, quantity, found } : [];
  });
}

export function redundantOn(actor: Pf2eActor, priceOfRune?: RunePrices): RedundantItem[] {
  return systemFlags(actor).disableABP ? [] : redundantAmong(actor.items.contents, priceOfRune);
}

/** In gp: the value of what passes the test. */
export function valueOf(items: readonly RedundantItem[], counts: (redundancy: Redundancy) => boolean): number {
  const values = items.flatMap(({ quantity, found }) =>
    found.filter(counts).map(({ value }) => (value ?? 0) * quantity),
  );
  return Math.round(sum(values) * 100) / 100;
}
