import { config } from "../../foundry/config";
import type { HostActor } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import type { NewEntry } from "../../foundry/ledger-write";
import { heroStanding, type HeroStanding } from "../../hosts/nimble/standing";
import { inForce } from "../../hosts/running";
import type { Json } from "../../rules/json";
import type { Downtime, TierRequest } from "../../rules/nimble/downtime";
import type { EventName, EventValue } from "../../rules/nimble/events";
import { Refusal, refuse, text, type Text } from "../../rules/text";
import { record } from "../save";

type Events = { [Name in EventName]: EventValue<Name> } & { downtime: Downtime; request: TierRequest; closed: true };

export type MakeEvent = <Name extends keyof Events>(name: Name, value: Events[Name], replaces?: string[]) => NewEntry;

export function requireTiers(option?: "training" | "mentoring" | "facets"): void {
  if (!inForce("tiers")) refuse("tiers.refusal.off", { rule: text("tiers.name") });
  if (option && !config().tiers[option]) refuse("tiers.refusal.off", { rule: text(`tiers.settings.${option}.label`) });
}

export function requireNone(refusal: Text | undefined): void {
  if (refusal) throw new Refusal(refusal);
}

export function requireActive({ actor, saved }: HeroStanding): void {
  if (!saved.state.active) refuse("tiers.refusal.notActive", { name: actor.name });
}

/** Checks a request against the hero's ledger as it is by then, stores what `plan` returns, and posts it to chat. */
export async function recordEvents(
  actor: HostActor,
  plan: (standing: HeroStanding, event: MakeEvent) => NewEntry[],
  { quiet = false } = {},
): Promise<void> {
  await record(actor, () => {
    requireTiers();
    const standing = heroStanding(actor);
    const { level } = standing.facts;
    const event: MakeEvent = (name, value: Json, replaces) => ({
      kind: "event",
      variant: "tiers",
      choice: `tiers.${name}`,
      ...{ value, level, spent: level, replaces },
    });
    return { entries: plan(standing, event), title: quiet ? undefined : t("tiers.chat", { name: actor.name }) };
  });
}
