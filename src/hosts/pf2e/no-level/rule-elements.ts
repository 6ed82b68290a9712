import { improvisation, spellLevel } from "../../../rules/pf2e/no-level/level";
import { pf2e } from "../access";
import { subtract } from "./modifier";
import { isFlattened, itemLevel, reductionOf } from "./reduction";
import type { AnyActor, FormNumber, Rule, Shapeshifter } from "./system";

const UNTRAINED = "proficiency:untrained";

export function addsLevel(formula: unknown): boolean {
  return typeof formula === "string" && formula.includes("@actor.level");
}

/** A bonus that stands in for the proficiency of someone untrained, such as Untrained Improvisation's. */
export function isUntrainedBonus(rule: Rule): boolean {
  return (
    rule.key === "FlatModifier" &&
    addsLevel(rule.value) &&
    (rule.type === "proficiency" || rule.predicate.includes(UNTRAINED))
  );
}

function untrainedModifier(actor: AnyActor): number {
  return (actor.type === "character" && pf2e().settings.variants.pwol.modifiers[0]) || 0;
}

/** Rules are rebuilt at each preparation, so these edits last for that one alone. */
export function correctRules(actor: AnyActor): void {
  for (const rule of actor.rules as Rule[]) {
    if (isUntrainedBonus(rule)) {
      // Older copies of this feat add half the level, which has no term to drop.
      const proficiency =
        rule.item.slug === "untrained-improvisation"
          ? improvisation(actor.level)
          : Number(rule.resolveValue(rule.value)) - actor.level;
      // A bonus of 0 would leave the untrained penalty standing, so the bonus is the step up from that penalty.
      rule.value = Math.max(proficiency - untrainedModifier(actor), 0);
      rule.predicate.push(UNTRAINED);
      rule.hideIfDisabled = true;
    } else if (rule.key === "SpecialStatistic" && rule.slug && !rule.extends && !isFlattened(actor)) {
      subtract(
        actor,
        [rule.slug],
        rule.item.isOfType("physical") ? itemLevel(rule.item) : (reductionOf(actor)?.level ?? 0),
      );
    }
  }
}

/** Runs once the system has merged a form's heightened numbers, and before it applies them. */
export function reduceBattleForms(actor: Shapeshifter): void {
  for (const rule of actor.rules as Rule[]) {
    if (rule.key !== "BattleForm" || rule.ignored) continue;
    // An effect that was imported or made by hand has no slug.
    const { slug, name, system } = rule.item;
    const rank = (system.fromSpell || /^spell.effect/i.test(slug ?? name)) && system.level?.value;
    const reduce = (number: FormNumber | undefined, isUntrained: boolean | undefined): void => {
      const printed = number?.modifier;
      // Any other formula reads a statistic that has lost its level already.
      if (!number || !(addsLevel(printed) || Number(printed))) return;
      const level = rank && !addsLevel(printed) ? spellLevel(rank) : actor.level;
      // The system keeps every penalty beside a form's number, the one for being untrained included.
      number.modifier = Number(rule.resolveValue(printed)) - level - (isUntrained ? untrainedModifier(actor) : 0);
    };
    // The system may share these objects with the item's own data.
    const { armorClass, skills = {}, strikes = {} } = (rule.overrides = foundry.utils.deepClone(rule.overrides ?? {}));
    reduce(
      armorClass,
      actor.armorClass?.modifiers.some(({ type, modifier }) => type === "proficiency" && modifier < 0),
    );
    for (const [skill, number] of Object.entries(skills)) reduce(number, actor.skills[skill]?.rank === 0);
    for (const strike of Object.values(strikes)) {
      reduce(strike, actor.system.proficiencies.attacks[strike.category ?? ""]?.rank === 0);
    }
  }
}
