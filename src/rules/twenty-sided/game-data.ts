import { refuse, type Text } from "../text";
import { say } from "./journey";
import { findNamed, nameKey } from "./names";
import type { PastedRow } from "./paste";
import type { Ability, ClassData, TwentySidedConfig } from "./settings";

/** An empty cell leaves what is there. */
function updated(old: Ability | undefined, row: PastedRow): Ability {
  return {
    name: old?.name ?? row.name,
    formerNames: old?.formerNames ?? [],
    description: row.description || (old?.description ?? ""),
    uuid: row.uuid || (old?.uuid ?? ""),
    options: row.options.length > 0 ? row.options : (old?.options ?? []),
    fixed: row.fixed ?? old?.fixed ?? false,
  };
}

/** Adds rows, or updates those of the same name. */
function merged<Row extends Ability>(
  list: readonly Row[],
  rows: readonly PastedRow[],
  update: (old: Row | undefined, row: PastedRow) => Row,
): Row[] {
  const byName = new Map(list.map((row, index) => [nameKey(row.name) || index, row]));
  for (const row of rows) byName.set(nameKey(row.name), update(byName.get(nameKey(row.name)), row));
  return [...byName.values()];
}

export function withFeats(feats: readonly Ability[], rows: readonly PastedRow[]): Ability[] {
  return merged(feats, rows, updated);
}

export function withFeatures(
  classes: readonly ClassData[],
  className: string,
  rows: readonly PastedRow[],
): ClassData[] {
  const targets = rows.map((row) => {
    const name = row.className || className;
    return findNamed(classes, name) ?? refuse("twentySided.paste.noClass", { row: row.row, name });
  });
  return classes.map((data) => {
    const own = rows.filter((_, index) => targets[index] === data);
    const features = merged(data.features, own, (old, row) => ({ ...updated(old, row), level: row.level }));
    return own.length > 0 ? { ...data, features } : data;
  });
}

function namingFault(list: readonly { name: string }[], place: Text): Text | undefined {
  const seen = new Set<string>();
  for (const [index, { name }] of list.entries()) {
    const key = nameKey(name);
    if (!key) return say("fault.noName", { place, row: index + 1 });
    if (seen.has(key)) return say("fault.repeated", { place, name });
    seen.add(key);
  }
  return undefined;
}

/** Choices name Classes, Features and Feats, so each needs a name of its own. */
export function gameDataFault({ classes, feats }: Pick<TwentySidedConfig, "classes" | "feats">): Text | undefined {
  return (
    namingFault(classes, say("data.tab.classes")) ??
    namingFault(feats, say("data.tab.feats")) ??
    classes.map(({ name, features }) => namingFault(features, say("data.featuresOf", { name }))).find(Boolean)
  );
}
