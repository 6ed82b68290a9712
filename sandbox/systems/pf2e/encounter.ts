import { Combat, game, parseElement } from "../../core";
import { ActorPF2e } from "./actors/base";
import { HazardPF2e } from "./actors/objects";
import { activeParty, meanLevel } from "./actors/party";
import { calculateXP } from "./model/difficulty";
import { capitalize } from "./model/text";
import { cache } from "./settings";

interface Metrics {
  threat: string;
  budget: { spent: number; max: number; partyLevel: number };
  award: { xp: number; recipients: ActorPF2e[] };
  participants: { party: ActorPF2e[]; opposition: ActorPF2e[] };
}

function isPlayerCharacter({ type, alliance, traits }: ActorPF2e): boolean {
  return type === "character" && alliance === "party" && !traits.has("minion") && !traits.has("eidolon");
}

export class EncounterPF2e extends Combat {
  declare metrics: Metrics | null;

  /** Calls its own arithmetic, not the copy on `game.pf2e.gm`. Several linked tokens of one actor count once. */
  analyze(): Metrics | null {
    if (!game.ready) return null;
    const members = activeParty()?.members.filter(isPlayerCharacter) ?? [];
    const present = [...new Set(this.combatants.map(({ actor }) => actor))].filter(
      (actor) => actor instanceof ActorPF2e,
    );
    const joined = members.filter((member) => present.includes(member));
    const party = joined.length > 0 ? joined : members;
    const opposition = present.filter((actor) => actor.alliance === "opposition" || actor.type === "hazard");
    if (party.length === 0 || opposition.length === 0) return null;

    const partyLevel = meanLevel(party);
    const levels = opposition.filter((actor) => actor.isOfType("character", "npc")).map(({ level }) => level);
    const hazards = opposition.filter((actor) => actor instanceof HazardPF2e);
    const result = calculateXP(partyLevel, party.length, levels, hazards, { pwol: cache.variants.pwol.enabled });
    return {
      threat: result.rating,
      budget: { spent: result.totalXP, max: result.ratingXP, partyLevel },
      award: { xp: Math.floor(result.xpPerPlayer * (party.length / members.length)), recipients: members },
      participants: { party, opposition },
    };
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.metrics = this.analyze();
  }
}

/** Shows the GM the metrics as last prepared, which may be stale. */
export function showMetrics(_tracker: unknown, element: HTMLElement): void {
  element.querySelector(".encounter-metrics")?.remove();
  const metrics = game.user.isGM && game.combat instanceof EncounterPF2e ? game.combat.metrics : null;
  if (!metrics) return;
  const { threat, budget, award } = metrics;
  element.querySelector("header.combat-tracker-header")?.append(
    parseElement(`<div class="encounter-metrics" data-application-part="metrics">
      <span class="threat">Threat: <b>${capitalize(threat)}</b> (${budget.spent}/${budget.max} XP, party level ${budget.partyLevel})</span>
      <span class="award">Award: <b>${award.xp} XP</b></span></div>`),
  );
}
