import * as v from "valibot";
import { config } from "../../foundry/config";
import { t } from "../../foundry/i18n";
import { notify } from "../../foundry/notify";
import { requireGm } from "../../foundry/world";
import { availableAdapter } from "../../hosts/generic/adapter";
import { linkedItem } from "../../hosts/generic/links";
import { parseOrRefuse } from "../../rules/settings/faults";
import { refuse, text } from "../../rules/text";
import { withFeats, withFeatures } from "../../rules/twenty-sided/game-data";
import { splitNames } from "../../rules/twenty-sided/names";
import { COLUMNS, readPaste, type PastedRow, type Column } from "../../rules/twenty-sided/paste";
import { configure } from "../configure";

export function readPasted(pasted: string, levelled: boolean): PastedRow[] {
  const words = (key: string): string[] => splitNames(t(`twentySided.paste.words.${key}`));
  const headings = Object.fromEntries(COLUMNS.map((column) => [column, words(column)])) as Record<Column, string[]>;
  const vocabulary = { headings, yes: words("yes"), no: words("no") };
  const rows = readPaste(parseOrRefuse(v.string(), pasted, "text"), levelled, vocabulary);
  const columns = [...new Set(rows.flatMap(({ unread = [] }) => unread))];
  if (columns.length > 0) notify("warn", text("twentySided.paste.unread", { columns }));
  return rows;
}

/** A row for a dropped item, which is linked and not copied. */
export async function rowForItem(uuid: string): Promise<PastedRow> {
  const { name } = await linkedItem(uuid);
  return { row: 1, className: "", name, level: 1, uuid, description: "", options: [] };
}

/** GM only. Adds Features, or updates those of the same name. A Class column in the paste overrides `className`. */
export async function pasteFeatures(className: string | null, pasted: string): Promise<number> {
  requireGm();
  const name = parseOrRefuse(v.nullish(v.string(), ""), className, "className");
  const rows = readPasted(pasted, true);
  await configure({ twentySided: { classes: withFeatures(config().twentySided.classes, name, rows) } });
  return rows.length;
}

export async function pasteFeats(pasted: string): Promise<number> {
  requireGm();
  const rows = readPasted(pasted, false);
  await configure({ twentySided: { feats: withFeats(config().twentySided.feats, rows) } });
  return rows.length;
}

/** GM only. Fills the Skill Bonus table with the game system's proficiency bonus, Level by Level. */
export async function useProficiencyBonus(): Promise<void> {
  const adapter = availableAdapter() ?? refuse("twentySided.refusal.noProficiency");
  await configure({ twentySided: { skillBonus: [...adapter.proficiency] } });
}
