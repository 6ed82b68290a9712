import type { HostActor } from "../foundry/documents";
import { hostOf } from "../hosts/running";
import { parseRetrainRequest, type RetrainRequest } from "./retrain-request";

/** Moves what this game's variant lets a character retrain from one skill to another: a tier, or a potency bonus. */
export async function retrain(actor: HostActor, request: RetrainRequest): Promise<void> {
  const { from, to } = parseRetrainRequest(request);
  if (hostOf("tiers")) await (await import("./nimble")).retrainTier(actor, from, to);
  else await (await import("./abp")).retrainPotency(actor, request);
}
