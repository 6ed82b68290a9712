import { text } from "../rules/text";
import type { HostActor } from "./documents";
import { whenReady } from "./hooks";
import { warnGm } from "./notify";

const NAMED = 5;
const reported = new WeakSet<object>();
const waiting = new Set<HostActor>();

/** Warns the GM once about each actor whose stored choices cannot all be read, and once for all at start-up. */
export async function reportDamage(actor: HostActor): Promise<void> {
  if (reported.has(actor)) return;
  reported.add(actor);
  waiting.add(actor);
  await whenReady();
  await new Promise((resolve) => setTimeout(resolve));
  // The systems prepare short-lived copies of actors too.
  const damaged = [...waiting].filter((copy) => copy.id && (foundry.utils.fromUuidSync(copy.uuid) as unknown) === copy);
  waiting.clear();
  if (damaged.length > 0) warnGm(text("ledger.warning", { names: damaged.slice(0, NAMED).map(({ name }) => name) }));
}
