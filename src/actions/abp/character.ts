import * as v from "valibot";
import type { HostActor } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { requireActor, requireGm } from "../../foundry/world";
import { APEX_PATH } from "../../hosts/pf2e/abp/guide";
import { canBenefit, storedApex, type Pc } from "../../hosts/pf2e/abp/progression";
import { systemId } from "../../hosts/pf2e/access";
import { inForce } from "../../hosts/running";
import { APEX, ATTRIBUTES } from "../../rules/pf2e/abp/rules";
import { APEX_LEVEL } from "../../rules/pf2e/abp/table";
import { parseOrRefuse } from "../../rules/settings/faults";
import { refuse } from "../../rules/text";
import { record } from "../save";

export function requireAbpCharacter(actor: HostActor): asserts actor is Pc {
  requireActor(actor);
  if (!inForce("abp")) refuse("abp.off");
  const { name } = actor;
  if (!canBenefit(actor)) refuse("abp.notFor", { name });
}

/** GM only. Changes the apex attribute, which the rules give a player no way to retrain. */
export async function setApex(actor: HostActor, attribute: string): Promise<void> {
  requireGm();
  requireAbpCharacter(actor);
  const value = parseOrRefuse(v.picklist(ATTRIBUTES), attribute, "attribute");
  const { level } = actor;
  if (level < APEX_LEVEL) refuse("abp.apex.tooEarly", { level: APEX_LEVEL });
  await record(actor, () => {
    const previous = storedApex(actor);
    if (previous === value) return { entries: [] };
    return {
      entries: [{ kind: "event", variant: "abp", choice: APEX, value, level, spent: level, inputs: { previous } }],
      changes: { [APEX_PATH]: value },
      title: t("abp.apex.title"),
    };
  });
}

/** GM only. Uses the system's own switch for one character, so that runes and item bonuses return with it. */
export async function setAbpOptOut(actor: HostActor, optedOut: boolean): Promise<void> {
  requireGm();
  requireAbpCharacter(actor);
  await actor.update({ [`flags.${systemId()}.disableABP`]: parseOrRefuse(v.boolean(), optedOut, "optedOut") });
}
