import * as v from "valibot";
import {
  editable,
  integer,
  list,
  pick,
  ruling,
  table,
  toggle,
  variantSettings,
  verified,
  words,
} from "../../settings/fields";
import { text } from "../../text";
import { CASTING_ATTRIBUTES, PUBLISHED_CLASSES, TRADITIONS } from "./classes";

/** "Acrobatics or Athletics" as "acrobatics/athletics", and "Warfare Lore" as "warfare-lore". */
const skillKeys = (cell: string): string =>
  cell
    .trim()
    .toLowerCase()
    .replace(/\s*\/\s*|\s+or\s+/g, "/")
    .replace(/\s+/g, "-");

const classTable = table(
  {
    name: words(),
    skills: v.pipe(
      list(words()),
      v.transform((cells) => cells.map(skillKeys).filter(Boolean)),
    ),
    benefit: pick("martial", "simple", "monk", "alchemist", "spellcaster", "none"),
    subclass: words(),
    tradition: pick("chosen", ...TRADITIONS),
    attribute: pick("chosen", ...CASTING_ATTRIBUTES),
    feature: words(),
  },
  PUBLISHED_CLASSES,
);

export const levelZeroSettings = variantSettings({
  track: pick("plain", "apprentice", "staged"),
  treatAsMinusOne: toggle(true),
  xpPerStage: ruling(integer(800, 1, 10000)),
  currencyShare: ruling(integer(75, 0, 100)),
  itemsPerDay: ruling(integer(2, 1, 99)),
  formulas: editable(list(words())),
  classes: editable(
    verified(classTable, (rows) => {
      // A character's ledger names its class, so a name has to lead to one row.
      const row = rows.findIndex(({ name }, i) => !name.trim() || rows.findIndex((other) => other.name === name) < i);
      return row < 0 ? undefined : text("levelZero.badClassName", { row: row + 1 });
    }),
  ),
});

export type LevelZeroConfig = v.InferOutput<typeof levelZeroSettings>;
export type ApprenticeClass = LevelZeroConfig["classes"][number];
