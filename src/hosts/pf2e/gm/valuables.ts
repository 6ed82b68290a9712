import { sum } from "../../../rules/numbers";
import { toCopper, type TreasureKind } from "../../../rules/pf2e/gm/treasure";
import { refuse } from "../../../rules/text";
import type { Pf2eActor } from "../system";
import type { Valuable } from "./system";

export interface Find {
  readonly gp: number;
  readonly kind: TreasureKind;
  readonly name: string;
  readonly quantity: number;
  /** Only for an item that somebody carries: one from a compendium can be handed out again and again. */
  readonly uuid?: string;
}

/** Gems and art objects are currency in the treasure table, and they share the coins' item type. */
function kindOf(item: Valuable): TreasureKind {
  if (item.type === "treasure") return "currency";
  // Bombs are weapons, and only their trait tells.
  const isUsedUp = ["consumable", "ammo"].includes(item.type) || item.system.traits.value.includes("consumable");
  return isUsedUp ? "consumable" : "permanent";
}

function withContents(item: Valuable): Valuable[] {
  const carried = (item.actor?.inventory.contents ?? []) as Valuable[];
  const found = new Set([item]);
  for (const { id } of found) for (const inner of carried) if (inner.system.containerId === id) found.add(inner);
  return [...found];
}

function itemsOf(source: unknown): Valuable[] {
  const document = source as { documentName?: string } | null | undefined;
  if (document?.documentName === "Actor") return (source as Pf2eActor).inventory.contents as Valuable[];
  if (document?.documentName === "Item" && (source as Valuable).isOfType("physical"))
    return withContents(source as Valuable);
  return refuse("gm.treasure.notTreasure");
}

/** A physical item with what it contains, or all that an actor carries, at its full Price. */
export function findsIn(source: unknown): Find[] {
  return itemsOf(source)
    .filter((item) => !item.isTemporary && item.assetValue.copperValue > 0)
    .map((item) => ({
      gp: item.assetValue.goldValue,
      kind: kindOf(item),
      name: item.name,
      quantity: item.quantity,
      uuid: item.actor && !item.uuid?.startsWith("Compendium.") ? (item.uuid ?? undefined) : undefined,
    }));
}

export function wealthOf(actors: readonly Pf2eActor[]): number {
  return toCopper(sum(actors.map(({ inventory }) => inventory.totalWealth.goldValue)));
}
