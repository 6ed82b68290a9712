import { config } from "../../foundry/config";
import type { HostActor } from "../../foundry/documents";
import { ledgerOfActor } from "../../foundry/ledger";
import { inSlices } from "../../foundry/slices";
import { openRequests } from "../../rules/nimble/downtime";
import { signed } from "../../rules/numbers";
import { text, type TextData } from "../../rules/text";
import type { Figure, Finding } from "../host";
import { windows } from "../port";
import { inForce } from "../running";
import { breakdownUnder, subjectName } from "./breakdown";
import { traitItem } from "./facts";
import { pointsOwedTo } from "./native-points";
import { unmetPointReward } from "./point-rewards";
import { heroOf } from "./progression";
import { heroStanding, worldHeroes } from "./standing";
import { isHero, nimbleConfig, type Hero } from "./system";

export function tierFigures(actor: HostActor): Figure[] {
  if (!isHero(actor)) return [];
  const names = nimbleConfig().skills;
  return Object.entries(actor.system.skills).map(([key, { mod }]) => ({
    label: names[key] ?? key,
    value: signed(mod),
  }));
}

function findingsFor(hero: Hero): Finding[] {
  const findings: Finding[] = [];
  const add = (severity: Finding["severity"], key: string, data: TextData = {}, window?: string): void => {
    const fix = window ? { label: text(`windows.${window}`), run: () => windows.open(window, hero) } : undefined;
    findings.push({
      severity,
      uuid: hero.uuid,
      message: text(`tiers.finding.${key}`, { name: hero.name, ...data }),
      fix,
    });
  };
  const owed = pointsOwedTo(hero);
  if (owed > 0) add("warning", "pointsOwed", { owed }, "nativePoints");
  if (!inForce("tiers")) return findings;

  const { facts, saved } = heroStanding(hero);
  const { state } = saved;
  if (facts.level > 0 && !state.active) add("warning", "native");
  if (config().tiers.facets && state.facets.length === 0) add("warning", "noFacets");
  if (openRequests(ledgerOfActor(hero)).length > 0) add("info", "request", {}, "tierOverview");
  if (state.lends && !heroOf(state.lends.value.student)) add("info", "studentGone");
  if (!state.active) return findings;

  const boon = unmetPointReward(hero, state);
  if (boon) add("warning", "pointReward", { boon }, "tiers");
  const trait = traitItem(hero);
  const grantsSkills = trait?.system.rules?.some(({ type }) => type === "skillBonus");
  if (trait && grantsSkills && !state.replacesTrait) {
    add("info", "flatAncestry", { trait: trait.name });
  }
  for (const [key, { flexible }] of Object.entries(state.tiers)) {
    const skill = subjectName(state, key);
    if (flexible === "idle") add("info", "idle", { skill });
    const { capCut } = breakdownUnder(hero, state, key).terms;
    if (capCut > 0) add("info", "capped", { skill, capCut });
  }
  return findings;
}

export async function tierFindings(): Promise<Finding[]> {
  const findings: Finding[] = [];
  await inSlices(worldHeroes(), (hero) => findings.push(...findingsFor(hero)));
  return findings;
}
