import { worldActors } from "../../../foundry/documents";
import { config } from "../../../foundry/config";
import { inSlices } from "../../../foundry/slices";
import type { Config } from "../../../rules/config";
import { isWhollyLost } from "../../../rules/pf2e/abp/loot";
import type { AbpConfig } from "../../../rules/pf2e/abp/settings";
import { text, type Label, type TextData } from "../../../rules/text";
import type { Finding } from "../../host";
import { windows } from "../../port";
import { inForce } from "../../running";
import { systemFlags } from "../access";
import { moduleSetting } from "../other-modules";
import { loadRunePrices, redundantOn, valueOf, type RunePrices } from "./loot";
import { handEnteredModifiers, isHandEntered, isRivalProgression } from "./overlaps";
import { canBenefit, takesPart, type Pc } from "./progression";
import { retrainingNote } from "./retraining";
import type { FlatModifier } from "./system";

function finding(severity: Finding["severity"], key: string, actor?: Pc, data?: TextData): Finding {
  return { severity, message: text(`abp.finding.${key}`, { name: actor?.name ?? "", ...data }), uuid: actor?.uuid };
}

/** Has the class, or its archetype. */
function follows(actor: Pc, className: string): boolean {
  const pattern = new RegExp(`^${className}(.dedication)?$`, "i");
  return [actor.class, ...actor.itemTypes.feat].some((item) => item && pattern.test(item.slug ?? item.name));
}

function handEnteredLabels(actor: Pc): string[] {
  const written = (actor.rules as FlatModifier[]).filter((rule) => {
    if (rule.key !== "FlatModifier" || isRivalProgression(rule.item)) return false;
    // A house rule turns kept item bonuses into potency, so the stored type has to be read.
    const isStoredAsPotency = (rule.item._source.system.rules as { type?: string }[]).some(
      ({ type }) => type === "potency",
    );
    return rule.type === "potency" && (isHandEntered(rule) || isStoredAsPotency);
  });
  const typed = Object.values(actor.system.customModifiers ?? {}).flatMap(
    (modifiers) => modifiers?.filter(({ type }) => type === "potency") ?? [],
  );
  return [...new Set([...written, ...typed, ...handEnteredModifiers(actor)].map(({ label }) => label))];
}

/** The classes that the variant leaves worse off, unless a house rule makes up for it. */
function neglected(actor: Pc, { extraPotency, keepItemBonuses }: AbpConfig): Finding[] {
  const isCovered = {
    kineticist: extraPotency.some(({ target }) => target === "impulseAttack"),
    alchemist: keepItemBonuses.includes("alchemical"),
  };
  return Object.entries(isCovered)
    .filter(([className, covered]) => !covered && follows(actor, className))
    .map(([className]) => finding("warning", className, actor));
}

/** Toolbelt switches the system's variant off when a GM joins, so this matters most while ours is suspended. */
const toolbelt = (): Finding[] =>
  moduleSetting("pf2e-toolbelt", "arp.enabled") ? [finding("warning", "toolbelt")] : [];

function sideEffects({ propertyRunes, treasure }: AbpConfig): Finding[] {
  return [
    ...(propertyRunes === "remove" ? [finding("info", "noRunes")] : []),
    ...(treasure === "currencyOnly" || treasure === "none" ? [finding("info", "littleTreasure")] : []),
  ];
}

function characterFindings(actor: Pc, prices: RunePrices): Finding[] {
  if (systemFlags(actor).disableABP) return [finding("info", "optedOut", actor)];
  const found = [
    ...handEnteredLabels(actor).map((label) => finding("warning", "handEntered", actor, { label })),
    ...actor.items.contents
      .filter(isRivalProgression)
      .map(({ name }) => finding("warning", "workbench", actor, { item: name })),
    ...neglected(actor, config().abp),
  ];
  const note = retrainingNote(actor);
  if (note) {
    const fix = { label: text("abp.finding.openRetraining"), run: () => windows.open("retrain", actor) };
    found.push({ ...finding("info", "retraining", actor, { note }), fix });
  }
  const value = valueOf(redundantOn(actor, prices), isWhollyLost);
  const fix = { label: text("abp.finding.openLoot"), run: () => windows.open("lootReport") };
  return value > 0 ? [...found, { ...finding("info", "runes", actor, { value }), fix }] : found;
}

export async function findings(): Promise<Finding[]> {
  const { abp } = config();
  if (!inForce("abp")) return abp.state === "off" ? [] : toolbelt();
  const found = [...toolbelt(), ...sideEffects(abp)];
  const prices = await loadRunePrices();
  await inSlices(worldActors().filter(canBenefit), (actor) => found.push(...characterFindings(actor, prices)));
  return found;
}

/** More of these would push the rest of the preview out of sight. The check-up lists them all. */
const MOST_NEGLECTED = 4;

/** What a GM should know before saving these settings. */
export function cautions({ abp }: Config): Label[] {
  const characters = worldActors()
    .filter(takesPart)
    .flatMap((actor) => neglected(actor, abp));
  return [...toolbelt(), ...sideEffects(abp), ...characters.slice(0, MOST_NEGLECTED)].map(({ message }) => message);
}
