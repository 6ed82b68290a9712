import * as v from "valibot";
import { config } from "../../foundry/config";
import type { HostActor } from "../../foundry/documents";
import { requireActor } from "../../foundry/world";
import type { Breakdown } from "../../hosts/nimble/breakdown";
import { activeTiers } from "../../hosts/nimble/preparation";
import type { Roller } from "../../hosts/nimble/rolls/roller";
import { checkParts, requireOffered } from "../../hosts/nimble/rolls/terms";
import { isHero, nimbleConfig } from "../../hosts/nimble/system";
import { inForce } from "../../hosts/running";
import { DIFFICULTIES, difficultyDc, shiftedDc } from "../../rules/nimble/checks";
import type { CheckTerms } from "../../rules/nimble/dice";
import { percent, successChance, type Fraction } from "../../rules/nimble/odds";
import { parseOrRefuse } from "../../rules/settings/faults";
import { refuse } from "../../rules/text";

/** As many extra d20s as the system's own dialog allows. */
export const MOST_ADVANTAGE = 6;

const between = (least: number, most: number) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const requestSchema = v.strictObject({
  skill: v.optional(v.string()),
  facet: v.optional(v.string()),
  stat: v.optional(v.string()),
  difficulty: v.optional(v.picklist(DIFFICULTIES)),
  dc: v.optional(between(1, 99)),
  advantage: v.optional(between(-MOST_ADVANTAGE, MOST_ADVANTAGE), 0),
  modifier: v.optional(between(-99, 99), 0),
});

export type CheckRequest = v.InferInput<typeof requestSchema>;

/** A check that is ready to roll. */
export interface CheckPlan extends v.InferOutput<typeof requestSchema> {
  readonly hero: Roller;
  /** With the table's shift. */
  readonly dc: number;
  /** With any advantage that the hero always has in this skill. */
  readonly rollMode: number;
  /** Absent while the hero has the system's own numbers. */
  readonly parts?: Breakdown;
  /** With the situational modifier. */
  readonly terms: CheckTerms;
}

/** A Facet may be given by its key or by its name. */
function facetKeyOf(hero: Roller, facet: string | undefined): string | undefined {
  const named = activeTiers(hero)?.facets.find(({ name }) => name.toLowerCase() === facet?.trim().toLowerCase());
  return named?.key ?? facet;
}

export function planCheck(actor: HostActor, input: CheckRequest): CheckPlan {
  requireActor(actor);
  if (!inForce("tiers")) refuse("nimbleChecks.refusal.off");
  if (!isHero(actor)) refuse("nimbleChecks.refusal.notHero", { name: actor.name });
  const hero = actor as Roller;
  const request = parseOrRefuse(requestSchema, input);
  const { skill, stat, difficulty, advantage, modifier } = request;
  const facet = facetKeyOf(hero, request.facet);
  const skills = Object.keys(nimbleConfig().skills);
  if (skill ? !skills.includes(skill) : !facet) refuse("nimbleChecks.refusal.skill", { skills });
  requireOffered(hero, { stat, facet });
  if (!difficulty === !request.dc) refuse("nimbleChecks.refusal.dc", { difficulties: DIFFICULTIES });

  const settings = config().tiers;
  const own = hero.system.skills[skill ?? ""];
  const parts = checkParts(hero, skill, { stat, facet });
  const terms = parts?.terms ?? { bonus: own?.mod ?? 0, capCut: 0 };
  return {
    ...request,
    hero,
    facet,
    parts,
    dc: difficulty ? difficultyDc(settings, difficulty) : shiftedDc(settings, request.dc ?? 0),
    rollMode: Math.max(-MOST_ADVANTAGE, Math.min(MOST_ADVANTAGE, advantage + (own?.defaultRollMode ?? 0))),
    terms: { ...terms, bonus: terms.bonus + modifier },
  };
}

export interface CheckOdds extends Fraction {
  readonly dc: number;
  readonly percent: number;
}

/** The exact chance that a check succeeds. */
export function checkOdds(actor: HostActor, request: CheckRequest): CheckOdds {
  const { terms, dc, rollMode } = planCheck(actor, request);
  const chance = successChance(terms, dc, rollMode);
  return { dc, ...chance, percent: percent(chance) };
}
