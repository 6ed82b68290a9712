import { temporaryActor } from "../../../foundry/world";
import { range } from "../../../rules/numbers";
import { taskDc } from "../../../rules/pf2e/gm/dc";
import { foeXp, type XpRules } from "../../../rules/pf2e/gm/xp";
import { text } from "../../../rules/text";
import type { Comparison, Finding, HostDetail, Simulate } from "../../host";
import { pf2e } from "../access";
import { xpRules } from "./host";
import { describeDrift } from "./labels";
import { partyCharacters, partyLevelOf } from "./party";
import type { Encounter, GmGame } from "./system";
import { treasureLog, treasureReport } from "./treasure-log";

/** The rulings under which our arithmetic should be the system's. */
const AS_THE_SYSTEM = { belowTable: "lowestRow", simpleHazards: "standard", lowAdjustment: 15 } as const;
const PARTY_LEVEL = 10;

const blankOfLevel = (type: string, value: number) =>
  temporaryActor({ type, name: "Self-check", system: { details: { level: { value } } } });
const tableName = (noLevel: boolean) => text(`gm.table.${noLevel ? "noLevel" : "standard"}`);

function xpTables(): Comparison[] {
  const { gm } = pf2e() as GmGame;
  const levels = range(PARTY_LEVEL - 8, PARTY_LEVEL + 8);
  return [false, true].flatMap((noLevel) => {
    const rules: XpRules = { ...AS_THE_SYSTEM, noLevel };
    return [false, true].map((simple) => ({
      label: text(`gm.selfCheck.${simple ? "hazardXp" : "creatureXp"}`, { table: tableName(noLevel) }),
      expected: levels.map((level) => foeXp({ level, simple }, PARTY_LEVEL, rules)).join(" "),
      actual: levels
        .map((level) => {
          const [creatures, hazards] = simple ? [[], [{ level, isComplex: false }]] : [[level], []];
          return gm.calculateXP(PARTY_LEVEL, 4, creatures, hazards, { pwol: noLevel }).totalXP;
        })
        .join(" "),
    }));
  });
}

/** The system does not expose its DC table, but it gives each NPC the DC of its level as a class DC. */
function levelDcs(under: Simulate): Comparison[] {
  const levels = [-1, 0, 3, 9, 20, 25];
  const classDc = (level: number): unknown =>
    foundry.utils.getProperty(blankOfLevel("npc", level), "system.attributes.classDC.value");
  return under({ noLevel: { state: "on" } }, () => [
    {
      label: text("gm.selfCheck.levelDcs"),
      expected: levels.map((level) => taskDc({ level }, true)).join(" "),
      actual: levels.map(classDc).join(" "),
    },
  ]);
}

/** A simple hazard one level above the party is 12 XP to the system, and 10 to us. The system needs a party to rate it. */
function tracker(under: Simulate): Comparison[] {
  const partyLevel = partyLevelOf(partyCharacters());
  if (partyLevel === undefined) return [];
  const level = partyLevel + 1;
  const { prototype } = CONFIG.Combat.documentClass as unknown as { prototype: Encounter };
  return under({ noLevel: { state: "on" } }, () => {
    const metrics = prototype.analyze.call({ combatants: [{ actor: blankOfLevel("hazard", level) }] });
    const expected = foeXp({ level, simple: true }, partyLevel, xpRules());
    return metrics ? [{ label: text("gm.selfCheck.tracker"), expected, actual: metrics.budget.spent }] : [];
  });
}

function findings(): Finding[] {
  const { entries, unreadable } = treasureLog();
  const found: Finding[] = [];
  if (unreadable > 0)
    found.push({ severity: "warning", message: text("gm.treasure.unreadable", { count: unreadable }) });
  const report = entries.length > 0 && partyCharacters().length > 0 ? treasureReport() : undefined;
  if (report?.flagged) found.push({ severity: "info", message: describeDrift(report) });
  return found;
}

export default {
  selfChecks: [xpTables, levelDcs, tracker].map((run) => ({ feature: "gm.tracker", run })),
  findings,
} satisfies HostDetail;
