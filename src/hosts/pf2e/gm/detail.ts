import { features } from "../../../foundry/feature";
import { temporaryActor } from "../../../foundry/world";
import { range } from "../../../rules/numbers";
import { taskDc } from "../../../rules/pf2e/gm/dc";
import { meanLevel } from "../../../rules/pf2e/gm/fields";
import { rate, type XpRules } from "../../../rules/pf2e/gm/xp";
import { text } from "../../../rules/text";
import type { Comparison, Finding, HostDetail, Simulate } from "../../host";
import { pf2e } from "../access";
import { correctMetrics } from "./host";
import { describeDrift } from "./labels";
import { partyCharacters } from "./party";
import { currentEncounter } from "./scene";
import type { GmGame } from "./system";
import { treasureLog, treasureReport } from "./treasure-log";

/** The rulings under which our arithmetic should be the system's. */
const AS_THE_SYSTEM = { belowTable: "lowestRow", simpleHazards: "standard", lowAdjustment: 15 } as const;
const PARTY_LEVEL = 10;

const tableName = (noLevel: boolean) => text(`gm.table.${noLevel ? "noLevel" : "standard"}`);

function xpTables(): Comparison[] {
  const { gm } = pf2e() as GmGame;
  const levels = range(PARTY_LEVEL - 8, PARTY_LEVEL + 8);
  return [false, true].flatMap((noLevel) => {
    const rules: XpRules = { ...AS_THE_SYSTEM, noLevel };
    return [false, true].map((simple) => ({
      label: text(`gm.selfCheck.${simple ? "hazardXp" : "creatureXp"}`, { table: tableName(noLevel) }),
      expected: levels.map((level) => rate([{ level, simple }], PARTY_LEVEL, 4, rules).xp).join(" "),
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
  const classDc = (level: number): unknown => {
    const npc = temporaryActor({ type: "npc", name: "Self-check", system: { details: { level: { value: level } } } });
    return foundry.utils.getProperty(npc, "system.attributes.classDC.value");
  };
  return under({ noLevel: { state: "on" } }, () => [
    {
      label: text("gm.selfCheck.levelDcs"),
      expected: levels.map((level) => taskDc({ level }, true)).join(" "),
      actual: levels.map(classDc).join(" "),
    },
  ]);
}

/** Needs an encounter that the system can rate: one cannot be made without writing. */
function tracker(): Comparison[] {
  const active = features.some((feature) => feature.name === "gm.tracker" && feature.active);
  const metrics = active && currentEncounter()?.analyze();
  if (!metrics) return [];
  const summary = ({ threat, budget, award }: typeof metrics): string =>
    [threat, budget.spent, budget.max, award.xp].join(" ");
  const levels = metrics.participants.party.map(({ level }) => level);
  const uncorrected = { ...metrics, budget: { ...metrics.budget, partyLevel: meanLevel(levels) ?? 0 } };
  return [
    { label: text("gm.selfCheck.tracker"), expected: summary(correctMetrics(uncorrected)), actual: summary(metrics) },
  ];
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
