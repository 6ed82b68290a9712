import { refuse } from "../../rules/text";
import type { TwentySidedFacts } from "../../rules/twenty-sided/build";

function linked(uuid: string): unknown {
  return uuid ? foundry.utils.fromUuidSync(uuid, { strict: false }) : undefined;
}

export function isLinkAlive(uuid: string | undefined): uuid is string {
  return !!uuid && !!linked(uuid);
}

export async function linkedItem(uuid: string): Promise<Item.Implementation> {
  const document: unknown = await foundry.utils.fromUuid(uuid);
  if ((document as { documentName?: string } | null)?.documentName !== "Item")
    refuse("twentySided.refusal.notItem", { uuid });
  return document as Item.Implementation;
}

/** A linked item's data, ready to be put on an actor. */
export async function linkedSource(uuid: string): Promise<object> {
  return game.items.fromCompendium(await linkedItem(uuid));
}

interface Table {
  readonly documentName?: string;
  readonly formula: string;
  readonly results: Iterable<{
    readonly range: readonly [number, number];
    readonly name: string;
    readonly description: string;
  }>;
}

const LONGEST_RESULT = 200;

export function fateTable(uuid: string): TwentySidedFacts["fate"] {
  const table = linked(uuid) as Table | null | undefined;
  if (table?.documentName !== "RollTable" || !table.formula) return undefined;
  const rows = [...table.results].map(({ range: [from, to], name, description }) => {
    const words = name || new DOMParser().parseFromString(description, "text/html").body.textContent;
    return { from, to, name: words.slice(0, LONGEST_RESULT) };
  });
  return { formula: table.formula, rows };
}
