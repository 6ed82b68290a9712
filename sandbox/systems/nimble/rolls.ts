import { Roll } from "../../core";
import type { PreparedCharacter } from "./actor";
import { labelOf, type SkillKey } from "./config";

export interface RollRequest {
  type: "skillCheck" | "abilityCheck";
  skillKey?: SkillKey;
  rollMode: number;
  situationalMods?: string;
}

export interface RollAnswer {
  rollFormula: string;
  rollMode: number;
  visibilityMode?: string;
}

interface Modifier {
  label?: string;
  value: number | string;
}

export class ModifierManager {
  constructor(
    readonly actor: PreparedCharacter,
    readonly rollData: RollRequest,
  ) {}

  getModifiers(): Modifier[] {
    const { skillKey, situationalMods = "" } = this.rollData;
    const skill = skillKey && { label: `${labelOf(skillKey)} Mod`, value: this.actor.system.skills[skillKey].mod };
    return [...(skill ? [skill] : []), { value: situationalMods }];
  }
}

export function d20Term(rollMode: number): string {
  return rollMode === 0 ? "1d20" : `${Math.abs(rollMode) + 1}d20${rollMode > 0 ? "khn" : "kln"}`;
}

/** A zero, and a value that does not parse, are dropped without a word. */
export function getRollFormula(actor: PreparedCharacter, request: RollRequest): string {
  const terms = new ModifierManager(actor, request)
    .getModifiers()
    .filter(({ value }) => value && Roll.validate(String(value)))
    .map(({ label, value }) => {
      const term = label ? `${value}[${label}]` : String(value);
      return term.startsWith("-") ? `- ${term.slice(1)}` : `+ ${term.replace(/^\+\s*/, "")}`;
    });
  return [d20Term(request.rollMode), ...terms].join(" ");
}
