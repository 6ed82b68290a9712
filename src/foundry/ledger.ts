import { sameJson } from "../rules/json";
import { readLedger, type Ledger } from "../rules/progression/ledger";
import { storedFlag, type HostActor } from "./documents";

export const PROGRESS_FLAG = "progress";

const parsed = new WeakMap<object, { stored: unknown; ledger: Ledger }>();

/** The actor's ledger, parsed once: it keeps its identity until the stored data changes. */
export function ledgerOfActor(actor: Pick<HostActor, "_source">): Ledger {
  const stored = storedFlag(actor, PROGRESS_FLAG);
  const known = parsed.get(actor);
  if (known && sameJson(known.stored, stored)) return known.ledger;
  // A copy, since Foundry updates an actor's source in place.
  const copy = foundry.utils.deepClone(stored);
  const ledger = readLedger(copy);
  parsed.set(actor, { stored: copy, ledger });
  if (ledger.damage.length > 0) void import("./damage").then(({ reportDamage }) => reportDamage(actor as HostActor));
  return ledger;
}
