import { worldActors, type HostActor } from "../../../foundry/documents";
import { inSlices } from "../../../foundry/slices";
import { text } from "../../../rules/text";
import type { Finding } from "../../host";
import { windows } from "../../port";
import { inForce } from "../../running";
import { pf2eConfig } from "../access";
import type { Pf2eItem } from "../system";
import { isProse, journalEntries, numbersOn, type Entry } from "./journals";
import { exemptionOf, isFlattened, STAT_BLOCKS } from "./reduction";
import { addsLevel, isUntrainedBonus } from "./rule-elements";
import type { AnyActor, Rule } from "./system";

const NAMED = 5;
const LISTED = 20;
/** A DC formula that names the level, or holds a constant that is large enough to include it. */
const LEVEL_FORMULA = /@Check\[(?!flat)[^\]]{0,200}dc:resolve\([^|\]]{0,200}(?:level\b|\b[2-5]\d\b)/;
const CHECK_DOMAIN = /^(?:all|ac|perception|fortitude|reflex|will|initiative|saving-throw)$|(?:check|attack|roll|dc)$/;
/** The level as a term of a sum or product. As a function's argument it only picks a bonus, which holds no level. */
const LEVEL_TERM = /(?:^|[+*])\s*@actor\.level\s*(?:$|[+*-])/;

function summary(key: string, severity: Finding["severity"], actors: readonly AnyActor[]): Finding[] {
  if (actors.length === 0) return [];
  const names = actors.slice(0, NAMED).map(({ name }) => name);
  const more = actors.length > NAMED ? [text("noLevel.findings.more", { count: actors.length - NAMED })] : [];
  const uuid = actors.length === 1 ? (actors[0]?.uuid ?? undefined) : undefined;
  return [{ severity, message: text(`noLevel.findings.${key}`, { names: [...names, ...more] }), uuid }];
}

/** A rule that puts the actor's level into a check or a DC in a way that we do not know how to correct. */
function leaksLevel(rule: Rule): boolean {
  if (!["FlatModifier", "AdjustModifier"].includes(rule.key) || !addsLevel(rule.value)) return false;
  const selectors = [rule.selector ?? [], Reflect.get(rule, "selectors") as string[] | undefined].flat();
  const reachesCheck = selectors.some((name) => name && (CHECK_DOMAIN.test(name) || name in pf2eConfig().skills));
  return reachesCheck && !isUntrainedBonus(rule) && LEVEL_TERM.test(String(rule.value));
}

function hasLevelFormula(item: Pf2eItem): boolean {
  const description = foundry.utils.getProperty(item._source, "system.description.value");
  return typeof description === "string" && description.includes("dc:resolve(") && LEVEL_FORMULA.test(description);
}

function leakFindings(actor: AnyActor): Finding[] {
  const about =
    (key: string) =>
    (item: Pf2eItem): Finding => ({
      severity: "warning",
      message: text(`noLevel.findings.${key}`, { item: item.name, actor: actor.name }),
      uuid: item.uuid ?? undefined,
    });
  const adding = new Set((actor.rules as Rule[]).filter(leaksLevel).map((rule) => rule.item));
  return [
    ...[...adding].map(about("addsLevel")),
    ...actor.items.contents.filter(hasLevelFormula).map(about("formula")),
  ];
}

/** A published adventure can give hundreds of findings of one kind, which would bury the rest. */
function firstFew(found: Finding[], key: string): Finding[] {
  const count = found.length - LISTED;
  if (count <= 0) return found;
  const bySeverity = found.toSorted((first, second) => +(first.severity === "info") - +(second.severity === "info"));
  return [...bySeverity.slice(0, LISTED), { severity: "info", message: text(`noLevel.findings.${key}`, { count }) }];
}

function journalFindings(entry: Entry): Finding[] {
  const numbers = entry.pages.contents.flatMap(numbersOn);
  const prose = numbers.filter((number) => isProse(number) && number.measure === "dc").length;
  const unknown = numbers.filter((number) => number.isUnknown && !isProse(number)).length;
  const { name, uuid } = entry;
  const fix = {
    label: text("noLevel.findings.giveLevel"),
    run: () => windows.open("noLevelJournals", undefined, { search: name }),
  };
  const found: (Finding | false)[] = [
    unknown > 0 && {
      severity: "warning",
      message: text("noLevel.findings.noLevel", { name, count: unknown }),
      uuid,
      fix,
    },
    prose > 0 && { severity: "info", message: text("noLevel.findings.prose", { name, count: prose }), uuid },
  ];
  return found.filter((finding) => finding !== false);
}

function flattenFindings(actors: readonly AnyActor[]): Finding[] {
  const flattened = actors.filter(isFlattened);
  const characters = flattened.filter(({ type }) => type === "character");
  const creatures = flattened.filter(({ type }) => STAT_BLOCKS.includes(type));
  const isRunning = game.modules.get("pf2e-flatten")?.active;
  return [
    ...summary("flattenedCharacters", "error", characters),
    ...summary("flattened", "info", creatures),
    ...(isRunning ? [{ severity: "info" as const, message: text("noLevel.findings.flattenActive") }] : []),
  ];
}

export async function findings(): Promise<Finding[]> {
  if (!inForce("noLevel")) return [];
  const actors = worldActors() as (HostActor & AnyActor)[];
  const exempt = actors.filter((actor) => STAT_BLOCKS.includes(actor.type) && exemptionOf(actor));
  const leaks: Finding[] = [];
  const journals: Finding[] = [];
  await inSlices(actors, (actor) => leaks.push(...leakFindings(actor)));
  await inSlices(journalEntries(), (entry) => journals.push(...journalFindings(entry)));
  return [
    ...flattenFindings(actors),
    ...summary("exempt", "info", exempt),
    ...firstFew(leaks, "moreItems"),
    ...firstFew(journals, "moreJournals"),
  ];
}
