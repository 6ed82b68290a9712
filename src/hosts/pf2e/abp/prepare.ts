import { config } from "../../../foundry/config";
import { bonusAt, RISES, withApex } from "../../../rules/pf2e/abp/table";
import { replayOf } from "../../progression";
import { pushModifier } from "../access";
import { isKept, isSpeed } from "./item-bonuses";
import { handEnteredModifiers, isHandEntered, isRivalProgression } from "./overlaps";
import { abpProgression, skillSlug, storedApex, type Pc } from "./progression";
import type { FlatModifier } from "./system";

const DOMAINS = { spellAttack: "spell-attack-roll", impulseAttack: "impulse-attack-roll", spellDC: "spell-dc" };

function pushPotency(actor: Pc, domains: string[], slug: string, modifier: number): void {
  if (modifier > 0) pushModifier(actor, domains, { slug, label: `VP.abp.modifier.${slug}`, modifier, type: "potency" });
}

/** Lets an item bonus past the system's suppression, so that it and potency give the higher of the two. */
function keepBonus(actor: Pc, rule: FlatModifier): void {
  rule.fromEquipment = false;
  if (rule.selector.includes("ac")) {
    // It has to go on competing with the armor's own item bonus, so the potency is taken out of it instead.
    rule.value = Math.max(Number(rule.resolveValue(rule.value)) - bonusAt(RISES.defense, actor.level), 0);
  } else if (!isSpeed(rule.selector)) rule.type = "potency";
}

export function addPotency(actor: Pc): void {
  const state = replayOf(abpProgression, actor)?.state;
  if (!state) return;
  const { extraPotency, keepItemBonuses: kept } = config().abp;
  for (const { skill, bonus } of state.places) {
    if (skill) pushPotency(actor, [skillSlug(actor, skill)], "skill-potency", bonus);
  }
  for (const { target, levels } of extraPotency) {
    // The domain `class` would also reach impulse attacks, which are built on the class DC.
    const classDCs = [...Object.keys(actor.system.proficiencies.classDCs), "impulse"].map((slug) => `${slug}-dc`);
    pushPotency(
      actor,
      target === "classDC" ? classDCs : [DOMAINS[target]],
      "house-potency",
      bonusAt(levels, actor.level),
    );
  }

  for (const { id, system, _source } of actor.itemTypes.weapon) {
    if (system.group !== "bomb" && system.group !== "grenade") continue;
    // The system gives devastating attacks to anything with one die, although a bomb scales by its own grade.
    if (_source.system.damage.dice === 1 && system.damage.dice === 1 + bonusAt(RISES.dice, actor.level)) {
      system.damage.dice = 1;
    }
    if (kept.some((kind) => kind !== "speed")) pushPotency(actor, [`${id}-attack`], "bomb-bonus", system.bonus.value);
  }

  for (const modifier of handEnteredModifiers(actor)) modifier.type = "potency";
  for (const rule of actor.rules as FlatModifier[]) {
    if (isRivalProgression(rule.item)) rule.ignored = true;
    if (rule.key !== "FlatModifier") continue;
    if (rule.type !== "item" || !rule.fromEquipment) {
      if (isHandEntered(rule)) rule.type = "potency";
    } else if (kept.length > 0 && !String(rule.value).startsWith("-") && isKept(kept, rule.item, rule.selector)) {
      keepBonus(actor, rule);
    }
  }
}

/** Wraps the step in which the system applies boosts and the apex. */
export function applyApex(actor: Pc, applyBoosts: () => void): void {
  const { attributes } = actor.system.build;
  const facts = abpProgression.facts(actor);
  // An invested apex item has filled an empty choice by now.
  if (facts) attributes.apex = storedApex(actor);
  applyBoosts();
  if (!facts?.manual || !attributes.apex || !replayOf(abpProgression, actor, facts)?.state.addsApex) return;
  const attribute = actor.system.abilities[attributes.apex];
  attribute.mod = withApex(attribute.mod);
}
