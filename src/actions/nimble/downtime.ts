import { config } from "../../foundry/config";
import type { HostActor } from "../../foundry/documents";
import { ledgerOfActor } from "../../foundry/ledger";
import { requireHero } from "../../hosts/nimble/standing";
import { downtimeSchema, loggedDowntime, offeredActivities, type Downtime } from "../../rules/nimble/downtime";
import { parseOrRefuse } from "../../rules/settings/faults";
import { refuse } from "../../rules/text";
import { recordEvents } from "./events";

export interface DowntimeRecord extends Downtime {
  readonly id: string;
  readonly level: number;
  /** When it was written, in milliseconds. */
  readonly at?: number;
}

/** Oldest first. */
export function downtimeLog(actor: HostActor): DowntimeRecord[] {
  requireHero(actor);
  return loggedDowntime(ledgerOfActor(actor)).map(({ entry: { id, level, at }, value }) => ({
    ...value,
    id,
    level,
    at,
  }));
}

/** Records an activity. It changes no tier and moves no gold. */
export function logDowntime(actor: HostActor, downtime: Downtime): Promise<void> {
  const parsed = parseOrRefuse(downtimeSchema, downtime, "downtime");
  const offered = offeredActivities(config().tiers);
  if (!offered.includes(parsed.activity)) refuse("tiers.refusal.noActivity", { activity: parsed.activity, offered });
  return recordEvents(actor, (_, event) => [event("downtime", parsed)]);
}

export function removeDowntime(actor: HostActor, id: string): Promise<void> {
  return recordEvents(
    actor,
    (_, event) =>
      downtimeLog(actor).some((logged) => logged.id === id)
        ? [event("closed", true, [id])]
        : refuse("tiers.refusal.noRecord"),
    { quiet: true },
  );
}
