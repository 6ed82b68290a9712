import { config } from "../../foundry/config";
import { t } from "../../foundry/i18n";
import type { EffectiveTier } from "../../rules/nimble/borrowed";
import { checkTerms, type CheckTerms } from "../../rules/nimble/dice";
import type { TiersState } from "../../rules/nimble/progression";
import { capped, tierBonus, UNTRAINED } from "../../rules/nimble/tiers";
import { activeTiers } from "./preparation";
import { nimbleConfig, type Hero } from "./system";

export interface Breakdown extends EffectiveTier {
  /** The name of the skill or Facet. */
  readonly label: string;
  /** Absent for a Facet that has no default stat. */
  readonly statKey?: string;
  readonly stat: number;
  /** Backgrounds, boons, items and the GM's adjustment. */
  readonly flat: number;
  readonly tierBonus: number;
  /** The fixed number, capped, as the sheet shows it. */
  readonly total: number;
  /** What a check adds to the d20, with the die under Dicey Proficiency. */
  readonly terms: CheckTerms;
}

export function subjectName(state: Pick<TiersState, "facets">, key: string): string {
  const { skills } = nimbleConfig();
  const name = state.facets.find((facet) => facet.key === key)?.name ?? (Object.hasOwn(skills, key) && skills[key]);
  return name || (key.startsWith("facet:") ? t("tiers.removedFacet") : key);
}

/** The parts of a skill or Facet under any state, such as a draft's. */
export function breakdownUnder(
  hero: Pick<Hero, "system">,
  state: TiersState,
  key: string,
  otherStat?: string,
): Breakdown {
  const settings = config().tiers;
  const tier = state.tiers[key] ?? { rank: UNTRAINED, permanentRank: UNTRAINED };
  const named = otherStat ?? state.facets.find((facet) => facet.key === key)?.stat;
  const statKey = named === "none" ? undefined : (named ?? nimbleConfig().defaultSkillAbilities[key]);
  const stat = hero.system.abilities[statKey ?? ""]?.mod ?? 0;
  const flat = (hero.system.skills[key]?.bonus ?? 0) + (state.flat[key] ?? 0);
  return {
    ...tier,
    label: subjectName(state, key),
    statKey,
    stat,
    flat,
    tierBonus: tierBonus(tier.rank),
    total: capped(settings, stat + flat + tierBonus(tier.rank)),
    terms: checkTerms(settings, { stat, flat, rank: tier.rank }),
  };
}

/** `key` names a skill or a Facet. Nothing is returned while the hero has the system's own numbers. */
export function skillBreakdown(hero: Hero, key: string, otherStat?: string): Breakdown | undefined {
  const state = activeTiers(hero);
  return state && breakdownUnder(hero, state, key, otherStat);
}
