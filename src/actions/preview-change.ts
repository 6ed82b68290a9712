import { config } from "../foundry/config";
import { worldActors, type HostActor } from "../foundry/documents";
import { say, t } from "../foundry/i18n";
import { ledgerOfActor } from "../foundry/ledger";
import { inSlices } from "../foundry/slices";
import { isMidCombat, requireGm } from "../foundry/world";
import type { HostDetail } from "../hosts/host";
import { lingeringSwitches, restoredValues } from "../hosts/native";
import { hostOf, inForce, runnableVariants } from "../hosts/running";
import { loadSimulator } from "../hosts/simulate";
import { detailOf, owedChoices, standingsUnder } from "../hosts/standing";
import type { ConfigPatch } from "../rules/config";
import { settingChanges } from "../rules/settings/patch";
import { drivesNative, planChange } from "./configure";
import { describeChange, type Difference } from "./describe-settings";

/** Each actor in a preview costs a preparation, so a large world's other actors are sampled. */
const MOST_CHARACTERS = 60;
const MOST_OTHERS = 12;

export interface AffectedActor {
  readonly name: string;
  readonly uuid: string;
  readonly figures: { label: string; from: string; to: string }[];
  /** Saved answers that count today and would not. They stay stored. */
  readonly suspended: string[];
  readonly newlyOwed: number;
}

export interface ChangePreview {
  readonly differences: Difference[];
  readonly affected: AffectedActor[];
  /** Actors of a type that the change concerns, which the preview did not look at. */
  readonly unexamined: number;
  readonly warnings: string[];
}

interface Reading {
  readonly figures: Map<string, string>;
  readonly answers: Map<string, string>;
  readonly owed: number;
}

function read(actor: HostActor, details: readonly HostDetail[]): Reading {
  const guides = details.flatMap(({ guide }) => (guide && inForce(guide.progression.variant) ? guide : []));
  const standings = standingsUnder(guides, actor);
  const figures = details.flatMap((detail) => detail.figures?.(actor) ?? []);
  const answers = standings.flatMap((standing) =>
    standing.replay.steps.flatMap(({ entry }): [string, string][] =>
      entry?.kind === "answer" ? [[entry.id, say(standing.guide.describe(entry, standing))]] : [],
    ),
  );
  return {
    figures: new Map(figures.map(({ label, value }) => [say(label), String(value)])),
    answers: new Map(answers),
    owed: owedChoices(standings).length,
  };
}

function compare({ name, uuid }: HostActor, before: Reading, after: Reading): AffectedActor | undefined {
  const figures = [...new Set([...before.figures.keys(), ...after.figures.keys()])]
    .map((label) => ({ label, from: before.figures.get(label) ?? "—", to: after.figures.get(label) ?? "—" }))
    .filter(({ from, to }) => from !== to);
  const suspended = [...before.answers].filter(([id]) => !after.answers.has(id)).map(([, line]) => line);
  const newlyOwed = Math.max(0, after.owed - before.owed);
  return figures.length + suspended.length + newlyOwed > 0 ? { name, uuid, figures, suspended, newlyOwed } : undefined;
}

/** GM only. What `configure` would do with the patch. It refuses what `configure` would refuse, and writes nothing. */
export async function previewChange(asked: ConfigPatch): Promise<ChangePreview> {
  requireGm();
  const { patch, next } = await planChange(asked);
  const changes = settingChanges(config(), next);
  const variants = runnableVariants().filter((key) => patch[key] && (inForce(key) || next[key].state !== "off"));
  const details = await Promise.all(variants.map((variant) => detailOf(hostOf(variant))));
  const simulate = await loadSimulator((variant, native) => {
    if (drivesNative(variant, patch, next)) return native.wanted(next);
    return next[variant].state === "off" ? restoredValues(variant, native) : {};
  });

  const isCharacter = (actor: HostActor): boolean => actor.type === "character" || actor.hasPlayerOwner;
  const concerned = worldActors().filter((actor) =>
    variants.some((key) => hostOf(key)?.actorTypes?.includes(actor.type) ?? ledgerOfActor(actor).entries.length > 0),
  );
  const examined = [
    ...concerned.filter(isCharacter).slice(0, MOST_CHARACTERS),
    ...concerned.filter((actor) => !isCharacter(actor)).slice(0, MOST_OTHERS),
  ];
  const affected: AffectedActor[] = [];
  await inSlices(examined, (actor) => {
    const after = simulate(next, () => read(actor.clone({}, { keepId: true }) as HostActor, details));
    const change = compare(actor, read(actor, details), after);
    if (change) affected.push(change);
  });

  const warnings = await lingeringSwitches(variants.filter((key) => next[key].state === "off"));
  for (const variant of variants.filter((key) => next[key].state !== "off")) {
    warnings.push(...((await detailOf(hostOf(variant))).cautions?.(next).map(say) ?? []));
  }
  if (variants.length > 0 && isMidCombat()) warnings.push(t("settings.midCombat"));
  return {
    differences: changes.map(describeChange),
    affected,
    unexamined: concerned.length - examined.length,
    warnings,
  };
}
