import { config } from "../../../foundry/config";
import { bonusAt, RISES, withApex } from "../../../rules/pf2e/abp/table";
import { replayOf } from "../../progression";
import { pushModifier } from "../access";
import { isBomb } from "./item-bonuses";
import { reconcileOtherBonuses } from "./other-bonuses";
import { abpProgression, skillSlug, storedApex, takesPart, type Pc } from "./progression";
import type { WeaponStrike } from "./system";

const DOMAINS = { spellAttack: "spell-attack-roll", impulseAttack: "impulse-attack-roll", spellDC: "spell-dc" };

const diceAt = (level: number): number => 1 + bonusAt(RISES.dice, level);

function houseRuleDomains(actor: Pc, target: keyof typeof DOMAINS | "classDC"): string[] {
  // The domain `class` would also reach impulse attacks, which are built on the class DC.
  return target === "classDC"
    ? [...Object.keys(actor.system.proficiencies.classDCs), "impulse"].map((slug) => `${slug}-dc`)
    : [DOMAINS[target]];
}

/** The system gives devastating attacks to anything with one die, although a bomb scales by its own grade. */
function correctBombs(actor: Pc): void {
  for (const { system, _source } of actor.itemTypes.weapon.filter(isBomb))
    if (_source.system.damage.dice === 1 && system.damage.dice === diceAt(actor.level)) system.damage.dice = 1;
}

export function addPotency(actor: Pc): void {
  const state = replayOf(abpProgression, actor)?.state;
  if (!state) return;
  const given: Record<string, number> = {};
  function give(domain: string, slug: string, modifier: number): void {
    if (modifier <= (given[domain] ?? 0)) return;
    given[domain] = modifier;
    pushModifier(actor, [domain], { slug, label: `VP.abp.modifier.${slug}`, modifier, type: "potency" });
  }
  for (const { skill, bonus } of state.places) if (skill) give(skillSlug(actor, skill), "skill-potency", bonus);
  for (const { target, levels } of config().abp.extraPotency)
    for (const domain of houseRuleDomains(actor, target)) give(domain, "house-potency", bonusAt(levels, actor.level));
  correctBombs(actor);
  reconcileOtherBonuses(actor, given);
}

/** A striking rune from a spell, such as runic weapon, makes the system overwrite the dice, even with fewer. */
export function restoreDice(actor: Pc): void {
  for (const strike of actor.system.actions as unknown as WeaponStrike[]) {
    if (!strike.item.system.runes.striking) continue;
    for (const { item } of [strike, ...(strike.altUsages ?? [])]) {
      const { damage } = item.system;
      if (damage.die && item._source.system.damage.dice === 1 && !isBomb(item) && takesPart(actor))
        damage.dice = Math.max(damage.dice, diceAt(actor.level));
    }
  }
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
