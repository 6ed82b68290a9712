import Papa from "papaparse";
import { TOP_LEVEL } from "../numbers";
import { MOST_CHARACTERS, MOST_ROWS } from "../settings/fields";
import { refuse } from "../text";
import { hasName, nameKey, splitNames } from "./names";
import type { Ability, FeatureData } from "./settings";

export const MOST_PASTED = 1_000_000;

/** In the order that a paste without headings is read. Feats have no `level`, and `class` needs a heading. */
export const COLUMNS = ["name", "level", "description", "options", "fixed", "uuid", "class"] as const;
export type Column = (typeof COLUMNS)[number];

/** The words of the user's language that a spreadsheet may hold. */
export interface Vocabulary {
  readonly headings: Readonly<Record<Column, readonly string[]>>;
  readonly yes: readonly string[];
  readonly no: readonly string[];
}

export interface PastedRow extends Omit<FeatureData, "formerNames" | "fixed"> {
  /** The row's number in the spreadsheet. */
  readonly row: number;
  readonly className: string;
  /** Absent where the cell is empty. */
  readonly fixed?: boolean;
  /** The headings of columns that mean nothing here, where this row has something in them. */
  readonly unread?: readonly string[];
}

/** Reads "Axe | Whirlwind [Axe, Rage]": options apart by bars or lines, each with its Prerequisites in brackets. */
export function readOptions(typed: string): Ability["options"] | undefined {
  const options: Ability["options"] = [];
  for (const part of typed.split(/[|\n]/).filter((option) => option.trim())) {
    const [, name, requires = ""] = /^([^[\]]+)(?:\[([^[\]]*)\])?$/.exec(part.trim()) ?? [];
    if (
      name === undefined ||
      hasName(
        options.map((option) => option.name),
        name,
      )
    )
      return undefined;
    options.push({ name: name.trim(), requires: splitNames(requires) });
  }
  return options;
}

export function writeOptions(options: Ability["options"]): string {
  return options
    .map(({ name, requires }) => (requires.length > 0 ? `${name} [${requires.join(", ")}]` : name))
    .join(" | ");
}

function delimiterOf(pasted: string, levelled: boolean): string {
  if (pasted.includes("\t")) return "\t";
  // The guess goes wrong on empty rows, which are kept afterwards so that row numbers stay true.
  const { meta, errors } = Papa.parse(pasted, { delimitersToGuess: [",", ";"], skipEmptyLines: "greedy", preview: 20 });
  // A list of Feats can be a single column, whose commas are part of its names.
  return !levelled && errors.some(({ type }) => type === "Delimiter") ? "\t" : meta.delimiter;
}

function cellsOf(pasted: string, levelled: boolean): string[][] {
  const delimiter = delimiterOf(pasted, levelled);
  const quoted = Papa.parse<string[]>(pasted, { delimiter });
  // Spreadsheets copy a cell that merely begins with a quotation as it is.
  const isLiteral = delimiter === "\t" && quoted.errors.some(({ code }) => code === "InvalidQuotes");
  const { data, errors } = isLiteral ? Papa.parse<string[]>(pasted, { delimiter, fastMode: true }) : quoted;
  const unclosed = errors.find((error) => error.type === "Quotes");
  if (unclosed) refuse("twentySided.paste.quotes", { row: (unclosed.row ?? 0) + 1 });
  return data.map((cells) => cells.map((cell) => cell.trim()));
}

function readRow(cell: (column: Column) => string, row: number, levelled: boolean, words: Vocabulary): PastedRow {
  const name = cell("name");
  const fail = (fault: string, value = ""): never => refuse(`twentySided.paste.${fault}`, { row, name, value });
  if (!name) fail("noName");
  if (COLUMNS.some((column) => cell(column).length > MOST_CHARACTERS)) fail("tooLong", String(MOST_CHARACTERS));
  const level = levelled ? Number(/^(\d+)(?:[.,]0{1,2})?$/.exec(cell("level").normalize("NFKC"))?.[1]) : 1;
  if (!(level >= 1 && level <= TOP_LEVEL)) fail("level", cell("level"));
  const fixed = hasName(words.yes, cell("fixed"));
  if (!fixed && cell("fixed") && !hasName(words.no, cell("fixed"))) fail("fixed", cell("fixed"));
  const options = readOptions(cell("options")) ?? fail("options", cell("options"));
  return {
    row,
    className: cell("class"),
    name,
    level,
    description: cell("description"),
    uuid: cell("uuid"),
    options,
    fixed: cell("fixed") ? fixed : undefined,
  };
}

/** Reads Features, or Feats when `levelled` is false. The first bad row refuses the whole paste. */
export function readPaste(pasted: string, levelled: boolean, words: Vocabulary): PastedRow[] {
  if (pasted.length > MOST_PASTED) refuse("twentySided.paste.tooLarge", { most: MOST_PASTED });
  const lines = cellsOf(pasted.replace(/\r\n?/g, "\n"), levelled);
  const columnOf = (cell: string): Column | undefined =>
    COLUMNS.find((column) => hasName(words.headings[column], cell));
  // A title may stand above the headings.
  const headingRow = lines.slice(0, 10).findIndex((cells) => {
    const found = cells.map(columnOf);
    return found.includes("name") && (!levelled || found.includes("level"));
  });
  const headings = lines[headingRow];
  const columns =
    headings?.map(columnOf) ?? COLUMNS.filter((column) => column !== "class" && (levelled || column !== "level"));

  const seen = new Map<string, number>();
  let className = "";
  const rows = lines.flatMap((cells, index) => {
    if (index <= headingRow || !cells.some(Boolean) || cells.join() === headings?.join()) return [];
    const extra = cells.slice(columns.length).find(Boolean);
    if (extra) refuse("twentySided.paste.extra", { row: index + 1, value: extra });
    const own = readRow((column) => cells[columns.indexOf(column)] ?? "", index + 1, levelled, words);
    // A merged cell is copied as its first row and blanks below it.
    className = own.className || className;
    const unread = headings?.flatMap((heading, at) => (!columns[at] && cells[at] ? heading || String(at + 1) : []));
    const read = { ...own, className, unread };
    const key = `${nameKey(read.className)}\n${nameKey(read.name)}`;
    const first = seen.get(key);
    if (first) refuse("twentySided.paste.repeated", { row: read.row, name: read.name, first });
    if (seen.set(key, read.row).size > MOST_ROWS) refuse("twentySided.paste.tooMany", { most: MOST_ROWS });
    return [read];
  });
  return rows.length > 0 ? rows : refuse("twentySided.paste.empty");
}
