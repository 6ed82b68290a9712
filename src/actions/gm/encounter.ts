import { config } from "../../foundry/config";
import { xpRules } from "../../hosts/pf2e/gm/host";
import { assess, readEncounter, type Assessment, type Encounter } from "../../rules/pf2e/gm/encounter";
import type { Threat } from "../../rules/pf2e/gm/xp";
import { effectivePartyLevel } from "../../rules/pf2e/level-zero/party-level";
import { requirePathfinder } from "./system";

export interface EncounterSummary {
  readonly xp: number;
  readonly threat: Threat;
  readonly award: number;
  /** Present only when true. */
  readonly beyondExtreme?: true;
  readonly beyondTable?: true;
}

/** Under the variants that are on. A level 0 party may come back as level −1. */
export function assessHere(fight: Encounter): Assessment {
  return assess({ ...fight, partyLevel: effectivePartyLevel(fight.partyLevel, config().levelZero) }, xpRules());
}

export function encounterDetails(input: unknown): Assessment {
  requirePathfinder();
  return assessHere(readEncounter(input));
}

export function encounter(input: unknown): EncounterSummary {
  const { xp, threat, award, beyondExtreme, foes } = encounterDetails(input);
  const beyondTable = foes.some(({ offTable }) => offTable === "above");
  return { xp, threat, award, ...(beyondExtreme && { beyondExtreme }), ...(beyondTable && { beyondTable }) };
}
