import type { HostActor } from "../../foundry/documents";
import { requireActor } from "../../foundry/world";
import { characterOf, type Played } from "../../hosts/generic/character";
import { inForce } from "../../hosts/running";
import { refuse } from "../../rules/text";
import { VARIANT } from "../../rules/twenty-sided/journey";

export function requireOn(): void {
  if (!inForce(VARIANT)) refuse("twentySided.refusal.off");
}

export function requireCharacter(actor: HostActor): Played {
  requireOn();
  requireActor(actor);
  return characterOf(actor) ?? refuse("twentySided.refusal.notCharacter", { name: actor.name });
}
