import { config } from "../../../foundry/config";
import { bonusAt, RISES, withApex } from "../../../rules/pf2e/abp/table";
import { replayOf } from "../../progression";
import { pushModifier } from "../access";
import { keepsBonusOf } from "./item-bonuses";
import { reconcileOtherBonuses } from "./other-bonuses";
import { abpProgression, skillSlug, storedApex, takesPart, type Pc } from "./progression";
import type { Weapon, WeaponStrike } from "./system";

const DOMAINS = { spellAttack: "spell-attack-roll", impulseAttack: "impulse-attack-roll", spellDC: "spell-dc" };

const diceAt = (level: number): number => 1 + bonusAt(RISES.dice, level);
const isBomb = ({ system: { group } }: Weapon): boolean => group === "bomb" || group === "grenade";

function pushPotency(actor: Pc, domains: string[], slug: string, modifier: number): void {
  if (modifier > 0) pushModifier(actor, domains, { slug, label: `VP.abp.modifier.${slug}`, modifier, type: "potency" });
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
  for (const bomb of actor.itemTypes.weapon.filter(isBomb)) {
    const { damage, bonus } = bomb.system;
    // The system gives devastating attacks to anything with one die, although a bomb scales by its own grade.
    if (bomb._source.system.damage.dice === 1 && damage.dice === diceAt(actor.level)) damage.dice = 1;
    if (keepsBonusOf(config().abp.keepItemBonuses, bomb))
      pushPotency(actor, [`${bomb.id}-attack`], "bomb-bonus", bonus.value);
  }
}

export function addPotency(actor: Pc): void {
  const state = replayOf(abpProgression, actor)?.state;
  if (!state) return;
  const skills: Record<string, number> = {};
  for (const { skill, bonus } of state.places) if (skill) skills[skillSlug(actor, skill)] = bonus;
  for (const [slug, bonus] of Object.entries(skills)) pushPotency(actor, [slug], "skill-potency", bonus);
  addHouseRules(actor);
  correctBombs(actor);
  reconcileOtherBonuses(actor, skills);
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
