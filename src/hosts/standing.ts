import type { HostActor } from "../foundry/documents";
import type { VariantKey } from "../rules/config";
import type { Choice } from "../rules/progression/choice";
import type { Guide, Standing } from "./guide";
import type { Host, HostDetail } from "./host";
import { replayOf } from "./progression";
import { hostOf, inForce, runnableVariants } from "./running";

export async function detailOf(host: Host | undefined): Promise<HostDetail> {
  return (await host?.load?.())?.default ?? {};
}

export async function loadGuides(
  variants: readonly VariantKey[] = runnableVariants().filter(inForce),
): Promise<Guide[]> {
  const details = await Promise.all(variants.map((variant) => detailOf(hostOf(variant))));
  return details.flatMap(({ guide }) => guide ?? []);
}

export interface Guided extends Standing {
  readonly guide: Guide;
  readonly variant: VariantKey;
}

export function standingUnder(guide: Guide, actor: HostActor): Guided | undefined {
  const facts = guide.progression.facts(actor);
  const saved = facts && replayOf(guide.progression, actor, facts);
  return saved && { guide, variant: guide.progression.variant, actor, facts, replay: saved, saved };
}

export function standingsUnder(guides: readonly Guide[], actor: HostActor): Guided[] {
  return guides.flatMap((guide) => standingUnder(guide, actor) ?? []);
}

/** The actor under each variant that is in force and has choices for it. */
export async function standingsOf(actor: HostActor, guides?: readonly Guide[]): Promise<Guided[]> {
  const used = guides ?? (await loadGuides());
  for (const guide of used) await guide.load?.(actor);
  return standingsUnder(used, actor);
}

export function owedChoices(standings: readonly Standing[]): Choice[] {
  return standings.flatMap(({ replay }) => replay.pending.filter((choice) => !choice.optional));
}
