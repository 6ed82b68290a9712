import { MOST_ADVANTAGE, planCheck, type CheckPlan, type CheckRequest } from "../../actions/nimble-checks/plan";
import { dcLabel, rollCheck } from "../../actions/nimble-checks/roll";
import { config } from "../../foundry/config";
import { counted, explain, t } from "../../foundry/i18n";
import { activeTiers } from "../../hosts/nimble/preparation";
import { facetOffers, statOffers, type Offer } from "../../hosts/nimble/rolls/dialog";
import { checkParts, d20Term, namedShares, offersStats, plainFormula, tierLabel } from "../../hosts/nimble/rolls/terms";
import { nimbleConfig, type Hero } from "../../hosts/nimble/system";
import { DIFFICULTIES, difficultyDc } from "../../rules/nimble/checks";
import { percent, successChance } from "../../rules/nimble/odds";
import { SKILLS } from "../../rules/nimble/skills";
import { range, signed } from "../../rules/numbers";
import { ModuleWindow, parts, type Command, type Control, type Opening } from "../window";

const NUMBERS = ["dc", "advantage", "modifier"];

const marked = (offers: Offer[], chosen: unknown): object[] =>
  offers.map((offer) => ({ ...offer, selected: offer.value === String(chosen ?? "") }));

/** Rolls a skill or a Facet against a difficulty, showing the exact chance first. */
export default class SkillCheckWindow extends ModuleWindow {
  static override PARTS = parts("skill-check");

  #request: CheckRequest = {};

  protected override readonly commands: Record<string, Command> = {
    roll: () => rollCheck(this.#hero, this.#request),
  };

  constructor(opening: Opening) {
    super(opening, { width: 520 });
    this.reopened(opening.request ?? {});
  }

  get #hero(): Hero {
    return this.opening.actor as Hero;
  }

  override reopened(request: CheckRequest): void {
    this.#request = {
      ...(!request.facet && { skill: SKILLS[0] }),
      ...(!request.dc && { difficulty: "medium" }),
      ...request,
    };
  }

  protected override changed({ name, value }: Control): void {
    const given = value === "" ? undefined : NUMBERS.includes(name) ? Number(value) : value;
    // A difficulty and a typed DC exclude each other, and a new subject brings its own stat.
    const dropped = { dc: "difficulty", difficulty: "dc", skill: "stat", facet: "stat" }[name];
    this.#request = { ...this.#request, ...(dropped && { [dropped]: undefined }), [name]: given };
  }

  protected view(): object {
    const hero = this.#hero;
    const request = this.#request;
    let plan: CheckPlan | undefined;
    let refusal: string | undefined;
    try {
      plan = planCheck(hero, request);
    } catch (error) {
      refusal = explain(error);
    }
    const facets = facetOffers(hero);
    const stats = [{ value: "", label: t("nimbleChecks.usualStat") }, ...statOffers(hero)];
    return {
      ...request,
      refusal,
      skills: marked(this.#skillOffers(facets.length > 0), request.skill),
      purpose: SKILLS.includes(request.skill ?? "") && t(`nimbleChecks.purpose.${request.skill}`),
      facets: facets.length > 0 && marked([{ value: "", label: t("nimbleChecks.noFacet") }, ...facets], plan?.facet),
      stats: offersStats() && activeTiers(hero) && marked(stats, request.stat),
      advantages: marked(range(-MOST_ADVANTAGE, MOST_ADVANTAGE).reverse().map(advantageOffer), request.advantage ?? 0),
      difficulties: DIFFICULTIES.map((value) => {
        const dc = difficultyDc(config().tiers, value);
        const chance = plan && percent(successChance(plan.terms, dc, plan.rollMode));
        return {
          value,
          dc,
          chance,
          label: t(`nimbleChecks.difficulties.${value}`),
          selected: value === request.difficulty,
        };
      }),
      preview: plan && preview(plan),
    };
  }

  #skillOffers(hasFacets: boolean): Offer[] {
    const offers = Object.entries(nimbleConfig().skills).map(([value, name]) => {
      const shares = hasFacets ? undefined : checkParts(this.#hero, value, {});
      const label = t("nimbleChecks.share", { name, amount: signed(this.#hero.system.skills?.[value]?.mod ?? 0) });
      return { value, label: shares ? t("nimbleChecks.withTier", { name: label, tier: tierLabel(shares) }) : label };
    });
    offers.sort((a, b) => a.label.localeCompare(b.label));
    return hasFacets ? [{ value: "", label: t("nimbleChecks.noSkill") }, ...offers] : offers;
  }
}

function advantageOffer(count: number): Offer {
  const kind = count > 0 ? "advantage" : "disadvantage";
  return {
    value: String(count),
    label: count ? counted(`nimbleChecks.rollMode.${kind}`, Math.abs(count)) : t("nimbleChecks.rollMode.normal"),
  };
}

function preview(plan: CheckPlan): object {
  const { parts: shares, terms, dc, rollMode, advantage, modifier } = plan;
  const names = [
    ...(shares?.terms.die ? [tierLabel(shares)] : []),
    ...(shares ? namedShares(shares) : []),
    ...(modifier ? [t("nimbleChecks.share", { name: t("nimbleChecks.modifier"), amount: signed(modifier) })] : []),
    ...(rollMode === advantage ? [] : [t("nimbleChecks.ownRollMode")]),
  ];
  return {
    formula: plainFormula(terms, d20Term(rollMode)),
    shares: names.join(", "),
    dc: dcLabel(plan),
    chance: percent(successChance(terms, dc, rollMode)),
  };
}
