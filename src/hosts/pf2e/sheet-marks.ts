import type { HostActor } from "../../foundry/documents";
import type { Feature } from "../../foundry/feature";
import { showBadge } from "../badge";
import { inForce } from "../running";
import { showPotency } from "./abp/marks";
import { canBenefit } from "./abp/progression";
import { isActor } from "./access";
import { markFeats } from "./free-archetype/marks";

export async function markSheet(feature: Feature, actor: HostActor, sheet: HTMLElement): Promise<void> {
  const header = feature.anchor(sheet, ".char-header .char-level")?.parentElement;
  if (header) await showBadge(actor, header);
  if (inForce("abp") && canBenefit(actor)) showPotency(actor, sheet);
  if (inForce("freeArchetype") && isActor(actor, "character")) await markFeats(actor, sheet);
}
