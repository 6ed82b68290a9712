import type { RunedItem } from "../items/physical";
import { Modifier } from "../model/modifier";
import type { FlatModifier } from "../rules/modifiers";
import { cache } from "../settings";
import type { ActorPF2e } from "./base";

const steps = (level: number, thresholds: number[]): number => thresholds.filter((first) => level >= first).length;

/** The system's own part of the variant, which has no skill potency. Callers look each method up afresh. */
export const AutomaticBonusProgression = {
  /** Does not look at the actor's type, and is true for no actor at all. */
  isEnabled(actor: ActorPF2e | null): boolean {
    return cache.variants.abp !== "noABP" && !actor?.systemFlags.disableABP;
  },

  getStrikingDice: (level: number): number => steps(level, [4, 12, 19]),
  getAttackPotency: (level: number): number => steps(level, [2, 10, 16]),
  getDefensePotency: (level: number): number => steps(level, [5, 11, 18]),

  concatModifiers(actor: ActorPF2e): void {
    if (!this.isEnabled(actor)) return;
    const { level, synthetics } = actor;
    const push = (domain: string, label: string, modifier: number): void => {
      if (modifier > 0)
        (synthetics.modifiers[domain] ??= []).push(() => new Modifier({ label, modifier, type: "potency" }));
    };
    push("saving-throw", "Save Potency", steps(level, [8, 14, 20]));
    push("ac", "Defense Potency", this.getDefensePotency(level));
    push("perception", "Perception Potency", steps(level, [7, 13, 19]));
    const bonus = this.getAttackPotency(level);
    if (cache.variants.abp === "ABPRulesAsWritten") push("strike-attack-roll", "Attack Potency", bonus);
    else if (bonus > 0)
      (synthetics.weaponPotency["strike-attack-roll"] ??= []).push({ label: "Attack Potency", bonus, type: "potency" });
  },

  cleanupRunes(item: RunedItem): void {
    if (!this.isEnabled(item.actor)) return;
    const { runes } = item.system;
    Object.assign(runes, { potency: 0 }, item.type === "weapon" ? { striking: 0 } : { resilient: 0 });
    if (cache.variants.abp === "ABPRulesAsWritten") runes.property = [];
  },

  /** Every item bonus goes, whatever it is to and whoever has it. */
  suppressRuleElement(rule: FlatModifier, value: number): boolean {
    return this.isEnabled(rule.actor) && rule.type === "item" && value >= 0 && rule.fromEquipment;
  },
};
