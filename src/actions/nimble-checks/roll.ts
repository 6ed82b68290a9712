import { renderTemplate } from "../../foundry/module";
import { config } from "../../foundry/config";
import type { Rolled } from "../../foundry/dice";
import type { HostActor } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { requireOwner } from "../../foundry/world";
import { keptD20 } from "../../hosts/nimble/rolls/roller";
import { checkModifiers, d20Term, joinTerms } from "../../hosts/nimble/rolls/terms";
import { nimbleConfig } from "../../hosts/nimble/system";
import { checkOutcome, type CheckOutcome } from "../../rules/nimble/checks";
import { refuse } from "../../rules/text";
import { planCheck, type CheckPlan, type CheckRequest } from "./plan";

export { checkOdds } from "./plan";

export interface CheckResult extends CheckOutcome {
  readonly dc: number;
  /** The d20 that was kept. */
  readonly d20: number;
  readonly total: number;
  readonly formula: string;
}

/** A skill is rolled by the system, so that other modules' changes apply. It has no roll for a Facet alone. */
async function rollPlan({ hero, skill, stat, facet, parts, rollMode, modifier }: CheckPlan): Promise<Rolled | null> {
  const situationalMods = modifier ? String(modifier) : "";
  if (skill) {
    const rollModeModifier = rollMode - (hero.system.skills[skill]?.defaultRollMode ?? 0);
    const options = { skipRollDialog: true, stat, facet, rollModeModifier, situationalMods };
    return (await hero.rollSkillCheck(skill, options)).roll;
  }
  const terms = parts ? checkModifiers(parts).map(({ value, label }) => `${value}[${label}]`) : [];
  return new Roll(joinTerms([d20Term(rollMode, "n"), ...terms, situationalMods].filter(Boolean))).evaluate();
}

function checkTitle({ skill, facet, parts }: CheckPlan): string {
  const name = nimbleConfig().skills[skill ?? ""];
  return name && facet
    ? t("nimbleChecks.skillWithFacet", { skill: name, facet: parts?.label ?? "" })
    : (name ?? parts?.label ?? "");
}

/** "Medium, DC 14 (12 raised by 2)". */
export function dcLabel({ dc, difficulty }: Pick<CheckPlan, "dc" | "difficulty">): string {
  const shift = config().tiers.dcShift;
  const number = t(`nimbleChecks.${shift ? "shiftedDc" : "plainDc"}`, { dc, base: dc - shift, shift });
  return difficulty
    ? t("nimbleChecks.namedDc", { name: t(`nimbleChecks.difficulties.${difficulty}`), dc: number })
    : number;
}

/** Rolls a skill or a Facet against a DC, and posts the result in the user's current roll mode. */
export async function rollCheck(actor: HostActor, request: CheckRequest): Promise<CheckResult> {
  const plan = planCheck(actor, request);
  requireOwner(actor);
  const roll = await rollPlan(plan);
  const d20 = keptD20(roll);
  if (!roll || !d20) refuse("nimbleChecks.refusal.noRoll");
  const { total, formula } = roll;
  const outcome = checkOutcome({ d20, total, dc: plan.dc });
  const content = await renderTemplate("skill-check-card", {
    ...outcome,
    title: checkTitle(plan),
    dc: dcLabel(plan),
    roll: await roll.render(),
  });
  await roll.toMessage({
    content,
    speaker: ChatMessage.getSpeaker({ actor: actor as unknown as Actor.Implementation }),
  });
  return { ...outcome, dc: plan.dc, d20, total, formula };
}
