import type { HostActor } from "../../../foundry/documents";
import { inSlices } from "../../../foundry/slices";
import { worldActors } from "../../../foundry/world";
import { text } from "../../../rules/text";
import type { Finding } from "../../host";
import { windows } from "../../port";
import { inForce } from "../../running";
import { pf2eConfig } from "../access";
import { isProse, journalEntries, numbersOn, type Entry } from "./journals";
import { exemptionOf, isFlattened, STAT_BLOCKS } from "./reduction";
import { addsLevel, isUntrainedBonus } from "./rule-elements";
import type { AnyActor, Rule } from "./system";

const NAMED = 5;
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

function leakFindings(actor: AnyActor): Finding[] {
  const items = new Set((actor.rules as Rule[]).filter(leaksLevel).map((rule) => rule.item));
  return [...items].map((item) => ({
    severity: "warning",
    message: text("noLevel.findings.addsLevel", { item: item.name, actor: actor.name }),
    uuid: item.uuid ?? undefined,
  }));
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
  const found = [...flattenFindings(actors), ...summary("exempt", "info", exempt)];
  await inSlices(actors, (actor) => found.push(...leakFindings(actor)));
  await inSlices(journalEntries(), (entry) => found.push(...journalFindings(entry)));
  return found;
}
