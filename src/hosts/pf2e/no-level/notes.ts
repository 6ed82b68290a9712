import { t } from "../../../foundry/i18n";
import { convertNumber, type Measure, type Reduction } from "../../../rules/pf2e/no-level/convert";
import type { Mention } from "../../../rules/pf2e/no-level/text/mention";
import { findProse, findTotals } from "../../../rules/pf2e/no-level/text/prose";
import { applyEdits } from "../../../rules/pf2e/no-level/text/rewrite";
import { shown } from "./explain";
import type { Filed } from "./system";

export interface ConvertedNote {
  path: string;
  label: string;
  converted: string;
}

const SAVES = ["fortitude", "reflex", "will"];

/** The plain-text fields of a stat block that can hold a second total, with their numbers converted. */
export function convertedNotes(actor: Filed, reduction: Reduction): ConvertedNote[] {
  const stored = (path: string): unknown => foundry.utils.getProperty(actor._source, `system.${path}`);
  const near =
    (measure: Measure, ...paths: string[]) =>
    (note: string): Mention[] =>
      findTotals(note, measure, Math.min(...paths.map((path) => Number(stored(path)))));
  const fields: [string, string, (note: string) => Mention[]][] = [
    ["ac", "attributes.ac.details", near("dc", "attributes.ac.value")],
    ["perception", "perception.details", near("modifier", "perception.mod")],
    ["saves", "attributes.allSaves.value", near("modifier", ...SAVES.map((save) => `saves.${save}.value`))],
    ...SAVES.map((save): (typeof fields)[number] => [
      save,
      `saves.${save}.saveDetail`,
      near("modifier", `saves.${save}.value`),
    ]),
    ["piloting", "details.pilotingCheck", findProse],
  ];
  return fields.flatMap(([name, path, find]) => {
    const note = stored(path);
    if (typeof note !== "string") return [];
    const edits = find(note).flatMap((mention) => {
      // A second AC is a total even where it falls below 10.
      const { value } = convertNumber(mention.printed, name === "piloting" ? "dc" : "modifier", reduction);
      return value === mention.printed ? [] : [{ ...mention, text: shown(mention, value) }];
    });
    if (edits.length === 0) return [];
    return [{ path: `system.${path}`, label: t(`noLevel.statistics.${name}`), converted: applyEdits(note, edits) }];
  });
}
