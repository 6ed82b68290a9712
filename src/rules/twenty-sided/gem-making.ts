import * as v from "valibot";
import type { JsonObject } from "../json";
import type { Entry } from "../progression/ledger";
import type { Text } from "../text";
import type { Award } from "./awards";
import { tagsAt } from "./classes";
import { GEM_TAGS, gemAt, gemRolls, rolledGrade, usableTables } from "./gems";
import { say, type Journey } from "./journey";
import type { GemTag } from "./settings";

const rolledTableSchema = v.object({
  tag: v.picklist(GEM_TAGS),
  rows: v.array(v.object({ from: v.number(), to: v.number(), name: v.string() })),
});

type GemTable = v.InferOutput<typeof rolledTableSchema>;

/** A roll keeps its table, so that neither an undo nor an edit of the tables changes what it offered. */
export function rolledTable(roll: Entry | undefined): GemTable | undefined {
  return v.is(rolledTableSchema, roll?.inputs) ? roll.inputs : undefined;
}

/** A Gem on offer is the value "4 Gem of Heaven's Eye": its Grade, then its name. */
export function gemOf(value: string): { name: string; grade: number } {
  return { name: value.slice(2), grade: Number(value[0]) };
}

function rollGrades(journey: Journey, id: string, level: number): { grades: number[]; unset: boolean } | undefined {
  const { config, state } = journey;
  const modifiers = { skillBonus: journey.skillBonusAt(level), intuition: state.intuition, none: 0 };
  const modifier = modifiers[config.gradeModifier];
  const unset = config.gradeModifier === "skillBonus" && state.skillBonusUnset;
  const formula = modifier ? `1d20 ${modifier < 0 ? "-" : "+"} ${Math.abs(modifier)}` : "1d20";
  const rolled = journey.roll({
    id: `${id}.grade`,
    level,
    label: say(unset ? "choice.gradeUnset" : "choice.grade"),
    dice: Array<string>(gemRolls(state.intuition).grade).fill(formula),
    inputs: { modifier, unset },
  });
  return rolled && { grades: rolled.totals.map(rolledGrade), unset: rolled.entry.inputs?.unset === true };
}

function ownedTables(journey: Journey, level: number): GemTag[] {
  const earned = usableTables(tagsAt(journey, level));
  return earned.length > 0 ? earned : usableTables(tagsAt(journey, journey.facts.level));
}

/** With no usable tag the Gem waits for one, or for the GM to pick a table. A single tag needs no question. */
function chooseTable(journey: Journey, id: string, level: number, rolledOn?: GemTag): GemTag | undefined {
  const owned = ownedTables(journey, level);
  const answer = journey.walk.peek(id);
  if (!answer && (rolledOn || owned.length === 1)) return rolledOn ?? owned[0];

  const offered = owned.length > 0 || !journey.facts.gm ? owned : GEM_TAGS;
  const kept = answer?.inputs?.offered;
  const open: readonly unknown[] = rolledOn ? [rolledOn] : Array.isArray(kept) ? kept : offered;
  const refusal = (tag: GemTag): Text | undefined => (open.includes(tag) ? undefined : say("refusal.noTag"));
  const entry = journey.ask({
    id,
    level,
    label: say(owned.length > 0 ? "choice.tag" : "choice.noTag"),
    options: GEM_TAGS.filter((tag) => open.length === 0 || open.includes(tag)).map((value) => ({
      value,
      refusal: refusal(value),
    })),
    optional: open.length === 0,
    inputs: { offered },
  });
  return GEM_TAGS.find((tag) => tag === entry?.value);
}

/** The table that was rolled on, unless no Gem was kept from it and the character has since lost its tag. */
function standingTable(journey: Journey, id: string, level: number): GemTable | undefined {
  const { walk } = journey;
  const keep = walk.peek(`${id}.keep`);
  const table = rolledTable(keep) ?? rolledTable(walk.peek(`${id}.table`));
  if (!table || keep?.inputs || walk.peek(`${id}.tag`)?.value === table.tag) return table;
  const owned = ownedTables(journey, level);
  return owned.length === 0 || owned.includes(table.tag) ? table : undefined;
}

/** `reread` is given when faces that were rolled on one table are read on another. */
function rollNames(journey: Journey, id: string, level: number): { names: string[]; reread?: JsonObject } | undefined {
  const kept = standingTable(journey, id, level);
  const tag = chooseTable(journey, `${id}.tag`, level, kept?.tag);
  if (!tag) return undefined;
  const rows = kept?.rows ?? journey.config.gemTables[tag];
  const inputs = { tag, rows: rows.map((row) => ({ ...row })) };
  const rolled = journey.roll({
    id: `${id}.table`,
    level,
    label: say("choice.table", { tag: say(`tag.${tag}`) }),
    dice: Array<string>(gemRolls(journey.state.intuition).tag).fill("1d20"),
    inputs,
  });
  if (!rolled) return undefined;
  const names = rolled.totals.flatMap((total) => gemAt(rows, total) ?? []);
  return { names, reread: rolledTable(rolled.entry)?.tag === tag ? undefined : inputs };
}

/** Rolls the Grade unless the award fixed it, then the tag's table; the player keeps one Grade and one name. */
export function makeGem(journey: Journey, id: string, level: number, award?: Award): void {
  const graded = award?.grade === undefined ? rollGrades(journey, id, level) : { ...award, grades: [award.grade] };
  const rolled = graded && rollNames(journey, id, level);
  if (!graded || !rolled) return;
  const { names, reread } = rolled;
  const offers = graded.grades.toSorted((a, b) => b - a).flatMap((grade) => names.map((name) => `${grade} ${name}`));
  const kept = journey.decide({
    id: `${id}.keep`,
    level,
    label: say(graded.unset ? "choice.keepUnset" : "choice.keep"),
    options: [...new Set(offers)].map((value) => ({ value })),
    inputs: { award, ...reread },
  });
  if (!kept) return;
  journey.state.gems.push(gemOf(kept.value));
  journey.state.grants.push({ kind: "gem", key: id, level, anchor: kept.entry.id, ...gemOf(kept.value) });
}
