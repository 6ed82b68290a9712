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

const underWay = new Map<string, Promise<void>>();

/** A second call while the first is still being saved is a double click, and joins it. */
export function once(key: string, task: () => Promise<void>): Promise<void> {
  const running = underWay.get(key) ?? task().finally(() => underWay.delete(key));
  underWay.set(key, running);
  return running;
}
