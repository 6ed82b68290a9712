import { config } from "../../../foundry/config";
import { bonusAt, RISES, withApex } from "../../../rules/pf2e/abp/table";
import { replayOf } from "../../progression";
import { pushModifier } from "../access";
import { isKept, isSpeed } from "./item-bonuses";
import { handEnteredModifiers, isHandEntered, isRivalProgression } from "./overlaps";
import { abpProgression, skillSlug, storedApex, takesPart, type Pc } from "./progression";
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

function addHouseRules(actor: Pc): void {
  for (const { target, levels } of config().abp.extraPotency) {
    // The domain `class` would also reach impulse attacks, which are built on the class DC.
    const domains =
      target === "classDC"
        ? [...Object.keys(actor.system.proficiencies.classDCs), "impulse"].map((slug) => `${slug}-dc`)
        : [DOMAINS[target]];
    pushPotency(actor, domains, "house-potency", bonusAt(levels, actor.level));
  }
}

function correctBombs(actor: Pc): void {
  const keepsBonus = config().abp.keepItemBonuses.some((kind) => kind !== "speed");
  for (const weapon of actor.itemTypes.weapon) {
    const { group, damage, bonus } = weapon.system;
    if (group !== "bomb" && group !== "grenade") continue;
    // The system gives devastating attacks to anything with one die, although a bomb scales by its own grade.
    if (weapon._source.system.damage.dice === 1 && damage.dice === 1 + bonusAt(RISES.dice, actor.level))
      damage.dice = 1;
    if (keepsBonus) pushPotency(actor, [`${weapon.id}-attack`], "bomb-bonus", bonus.value);
  }
}

function reconcileOtherBonuses(actor: Pc): void {
  const kept = config().abp.keepItemBonuses;
  for (const modifier of handEnteredModifiers(actor)) modifier.type = "potency";
  for (const rule of actor.rules as FlatModifier[]) {
    const { key } = rule;
    if (key !== "FlatModifier" && key !== "DamageDice") continue;
    if (isRivalProgression(rule.item)) rule.ignored = true;
    if (key === "DamageDice") continue;
    // The system takes every item bonus for equipment's unless its data says otherwise, which homebrew seldom does.
    if (rule.item.type === "feat") rule.fromEquipment = false;
    if (rule.type !== "item" || !rule.fromEquipment) {
      if (isHandEntered(rule)) rule.type = "potency";
    } else if (kept.length > 0 && !String(rule.value).startsWith("-") && isKept(kept, rule.item, rule.selector)) {
      keepBonus(actor, rule);
    }
  }
}

export function addPotency(actor: Pc): void {
  const state = replayOf(abpProgression, actor)?.state;
  if (!state) return;
  for (const { skill, bonus } of state.places) {
    if (skill) pushPotency(actor, [skillSlug(actor, skill)], "skill-potency", bonus);
  }
  addHouseRules(actor);
  correctBombs(actor);
  reconcileOtherBonuses(actor);
}

/** Wraps the step in which the system applies boosts and the apex. */
export function applyApex(actor: Pc, applyBoosts: () => void): void {
  const { attributes } = actor.system.build;
  // An invested apex item has filled an empty choice by now.
  if (attributes.apex && takesPart(actor)) attributes.apex = storedApex(actor);
  applyBoosts();
  if (!attributes.manual || !attributes.apex || !replayOf(abpProgression, actor)?.state.addsApex) return;
  const attribute = actor.system.abilities[attributes.apex];
  attribute.mod = withApex(attribute.mod);
}
