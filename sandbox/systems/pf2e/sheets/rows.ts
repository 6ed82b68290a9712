import { getProperty, TextEditor } from "../../../core";
import type { ActorPF2e } from "../actors/base";
import { RANK_NAMES } from "../config";
import type { ItemPF2e } from "../items/base";
import { PhysicalItemPF2e } from "../items/physical";
import type { Statistic } from "../model/statistic";
import { signed, titleCase } from "../model/text";

/** A line of a sheet. With `property`, the number as printed can be edited beside the prepared one. */
export function checkRow({ slug, label, rank, mod, check, actor }: Statistic, property?: string): object {
  const stored = property && getProperty(actor._source, property);
  return {
    slug,
    label,
    rank,
    rankName: RANK_NAMES[rank ?? -1],
    total: signed(mod),
    breakdown: check.breakdown,
    property,
    stored,
  };
}

export function dcRow(statistic: Statistic, label: string, property?: string): object {
  return {
    ...checkRow(statistic, property),
    label,
    isDC: true,
    total: statistic.dc.value,
    breakdown: statistic.dc.breakdown,
  };
}

export function spellcastingRows({ itemTypes }: ActorPF2e): object[] {
  return itemTypes.spellcastingEntry.flatMap(({ name, statistic }) => [
    dcRow(statistic, `${name} DC`),
    { ...checkRow(statistic), label: `${name} attack` },
  ]);
}

const SHOWN_ELSEWHERE = ["feat", "lore", "melee", "spellcastingEntry"];

export function enrichItem(item: ItemPF2e): Promise<string> {
  return TextEditor.implementation.enrichHTML(item.description, { rollData: item.getRollData() });
}

export function itemRows({ items }: ActorPF2e): Promise<object[]> {
  const rows = items
    .filter(({ type }) => !SHOWN_ELSEWHERE.includes(type))
    .map(async (item) => ({
      id: item.id,
      name: item.name,
      note: item instanceof PhysicalItemPF2e ? `× ${item.quantity}` : titleCase(item.type),
      description: await enrichItem(item),
    }));
  return Promise.all(rows);
}
