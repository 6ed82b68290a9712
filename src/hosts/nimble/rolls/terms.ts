import { config } from "../../../foundry/config";
import { say, t } from "../../../foundry/i18n";
import { checkTerms, dieFormula, type CheckTerms } from "../../../rules/nimble/dice";
import { tierName, UNTRAINED } from "../../../rules/nimble/tiers";
import { signed } from "../../../rules/numbers";
import { refuse } from "../../../rules/text";
import { breakdownUnder, type Breakdown } from "../breakdown";
import { activeTiers } from "../preparation";
import { nimbleConfig, type Hero } from "../system";

/** What one roll may change. The system passes both through as options of its own. */
export interface RollChoice {
  readonly stat?: string;
  readonly facet?: string;
}

/** A term as Nimble's `ModifierManager` lists it. */
export interface Modifier {
  readonly label?: string;
  readonly value: number | string;
}

/** A Facet's check always names its stat. */
export const offersStats = (): boolean => config().tiers.flexibleStats || config().tiers.facets;

export function requireOffered(hero: Hero, { stat, facet }: RollChoice): void {
  const state = activeTiers(hero);
  if ((stat || facet) && !state) refuse("nimbleChecks.refusal.noTiers", { name: hero.name });
  if (stat && !offersStats()) refuse("nimbleChecks.refusal.statOff");
  const stats = Object.keys(nimbleConfig().abilityScores);
  if (stat && !stats.includes(stat)) refuse("nimbleChecks.refusal.stat", { stat, stats });
  if (facet && !state?.facets.some(({ key }) => key === facet)) refuse("nimbleChecks.refusal.facet", { facet });
}

/**
 * The parts of a check of a skill, a Facet or both, or nothing while the hero has the system's own numbers.
 * `current` is the skill's number as the system has it: what an effect or another module added to it is kept.
 */
export function checkParts(
  hero: Hero,
  skill: string | undefined,
  { stat, facet }: RollChoice,
  current = hero.system.skills[skill ?? ""]?.mod ?? 0,
): Breakdown | undefined {
  const state = activeTiers(hero);
  if (!state) return undefined;
  if (!skill) return breakdownUnder(hero, state, facet ?? "", stat);
  const usual = breakdownUnder(hero, state, skill);
  const own = breakdownUnder(hero, state, facet ?? skill, stat);
  const parts = own.statKey ? own : breakdownUnder(hero, state, facet ?? skill, usual.statKey);
  const flat = parts.flat + (facet ? usual.flat : 0) + current - usual.total;
  return { ...parts, flat, terms: checkTerms(config().tiers, { ...parts, flat }) };
}

/** "Expert", "Expert, lent by Wren" or "Trained, flexible". */
export function tierLabel({ rank, mentor, flexible }: Pick<Breakdown, "rank" | "mentor" | "flexible">): string {
  const name = say(tierName(config().tiers, rank));
  const own = flexible ? t(`nimbleSheet.flexible.${flexible}`, { tier: name }) : name;
  return mentor ? t("nimbleSheet.borrowed", { tier: own, mentor }) : own;
}

/** Each share of the flat bonus, by name: "Dexterity +3", "Expert +4". */
export function namedShares(parts: Breakdown): string[] {
  const { statKey, stat, flat, tierBonus, terms } = parts;
  const statName = nimbleConfig().abilityScores[statKey ?? ""];
  const hasTier = !terms.die && (parts.rank !== UNTRAINED || parts.mentor || parts.flexible === "active");
  const shares: [name: string | false | undefined | 0, amount: number][] = [
    [statName, stat],
    [!!hasTier && tierLabel(parts), tierBonus],
    [flat && t("nimbleChecks.otherBonuses"), flat],
    [terms.capCut && t("nimbleChecks.cap"), -terms.capCut],
  ];
  return shares.flatMap(([name, amount]) => (name ? t("nimbleChecks.share", { name, amount: signed(amount) }) : []));
}

/** A label becomes part of a formula, and the system then shows it as HTML, so names lose what either would read. */
function inert(label: string): string {
  return label.replace(/[[\]{}()<>&@$#"]/g, "").replaceAll("'", "’");
}

/** The tier's die, if any, and one flat term. The system drops a number 0, so a lone term is a string and keeps its label. */
export function checkModifiers(parts: Breakdown): Modifier[] {
  const { die, bonus } = parts.terms;
  const label = t("nimbleChecks.term", { subject: parts.label, shares: namedShares(parts).join(", ") });
  return [
    ...(die ? [{ label: inert(tierLabel(parts)), value: dieFormula(die, "khn") }] : []),
    { label: inert(label), value: die ? bonus : String(bonus) },
  ];
}

/** "1d20 + 1d8 + 3", for people to read. */
export function plainFormula({ die, bonus }: Omit<CheckTerms, "capCut">, d20 = "1d20"): string {
  return joinTerms([d20, ...(die ? [dieFormula(die)] : []), ...(bonus ? [String(bonus)] : [])]);
}

export function joinTerms(terms: readonly string[]): string {
  return terms
    .map((term, at) => (at === 0 ? term : term.startsWith("-") ? `- ${term.slice(1)}` : `+ ${term}`))
    .join(" ");
}

/** `suffix` is "n" for the system's own keep modifiers, `khn` and `kln`. */
export function d20Term(rollMode: number, suffix = ""): string {
  return rollMode === 0 ? "1d20" : `${Math.abs(rollMode) + 1}d20${rollMode > 0 ? "kh" : "kl"}${suffix}`;
}
