import * as v from "valibot";
import { worldActors } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { inSlices } from "../../foundry/slices";
import { requireGm } from "../../foundry/world";
import { loadRunePrices, redundantAmong, redundantOn, valueOf, type RedundantItem } from "../../hosts/pf2e/abp/loot";
import { governsGear } from "../../hosts/pf2e/abp/progression";
import { PF2E_SYSTEMS } from "../../hosts/pf2e/access";
import type { Pf2eActor, Pf2eItem } from "../../hosts/pf2e/system";
import { isWhollyLost, type Redundancy } from "../../rules/pf2e/abp/loot";
import { parseOrRefuse } from "../../rules/settings/faults";
import { refuse, text } from "../../rules/text";

export interface LootRow {
  readonly uuid: string | null;
  readonly name: string;
  readonly quantity: number;
  /** In words: "+1 weapon potency". */
  readonly redundant: readonly string[];
  /** In gp: its redundant runes. */
  readonly value: number;
  /** In gp: its whole price, if it loses a bonus but may do more. */
  readonly affected: number;
}

export interface LootReport {
  readonly holders: readonly { readonly name: string; readonly uuid?: string; readonly items: readonly LootRow[] }[];
  readonly value: number;
  readonly affected: number;
}

function inWords(redundancy: Redundancy): string {
  const key = `abp.loot.kind.${redundancy.kind}`;
  if ("rune" in redundancy) return t(key, { rune: redundancy.rune.replace(/[A-Z]/g, " $&").toLowerCase() });
  if (!("grade" in redundancy)) return t(key);
  const { kind, grade } = redundancy;
  return kind.endsWith("Potency") ? t(key, { grade }) : t(`${key}.${Math.min(grade, 4)}`);
}

function totals(items: readonly RedundantItem[]): Pick<LootReport, "value" | "affected"> {
  return { value: valueOf(items, isWhollyLost), affected: valueOf(items, (found) => !isWhollyLost(found)) };
}

function row(entry: RedundantItem): LootRow {
  const { item, quantity, found } = entry;
  return { uuid: item.uuid, name: item.name, quantity, redundant: found.map(inWords), ...totals([entry]) };
}

/** GM only. Lists the runes and items that the variant makes redundant, and changes nothing. */
export async function lootReport(options: { npcs?: boolean } = {}): Promise<LootReport> {
  requireGm();
  const { npcs } = parseOrRefuse(v.strictObject({ npcs: v.optional(v.boolean()) }), options, "options");
  if (!PF2E_SYSTEMS.test(game.system.id))
    refuse("settings.cannotRun", { variant: text("abp.name"), system: game.system.id });
  const prices = await loadRunePrices();
  const held: { name: string; uuid?: string; items: RedundantItem[] }[] = [];
  await inSlices(worldActors(), (actor) => {
    const { name, uuid } = actor;
    if (npcs || governsGear(actor))
      held.push({ name, uuid, items: redundantOn(actor as unknown as Pf2eActor, prices) });
  });
  held.push({
    name: t("abp.loot.worldItems"),
    items: redundantAmong(game.items.contents as unknown as Pf2eItem[], prices),
  });
  return {
    holders: held
      .filter(({ items }) => items.length > 0)
      .map((holder) => ({ ...holder, items: holder.items.map(row) })),
    ...totals(held.flatMap(({ items }) => items)),
  };
}
