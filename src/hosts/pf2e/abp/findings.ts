import { config } from "../../../foundry/config";
import { inSlices } from "../../../foundry/slices";
import { worldActors } from "../../../foundry/world";
import { isWhollyLost } from "../../../rules/pf2e/abp/loot";
import { text, type TextData } from "../../../rules/text";
import type { Finding } from "../../host";
import { windows } from "../../port";
import { inForce } from "../../running";
import { systemFlags } from "../access";
import { moduleSetting } from "../other-modules";
import { loadRunePrices, redundantOn, valueOf, type RunePrices } from "./loot";
import { handEnteredModifiers, isHandEntered, isRivalProgression } from "./overlaps";
import { canBenefit, type Pc } from "./progression";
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

function characterFindings(actor: Pc, prices: RunePrices): Finding[] {
  if (systemFlags(actor).disableABP) return [finding("info", "optedOut", actor)];
  const { extraPotency, keepItemBonuses } = config().abp;
  const found = [
    ...handEnteredLabels(actor).map((label) => finding("warning", "handEntered", actor, { label })),
    ...actor.items.contents
      .filter(isRivalProgression)
      .map(({ name }) => finding("warning", "workbench", actor, { item: name })),
  ];
  if (follows(actor, "kineticist") && !extraPotency.some(({ target }) => target === "impulseAttack")) {
    found.push(finding("warning", "kineticist", actor));
  }
  if (follows(actor, "alchemist") && keepItemBonuses.every((kind) => kind === "speed")) {
    found.push(finding("warning", "alchemist", actor));
  }
  const value = valueOf(redundantOn(actor, prices), isWhollyLost);
  const fix = { label: text("abp.finding.openLoot"), run: () => windows.open("lootReport") };
  return value > 0 ? [...found, { ...finding("info", "runes", actor, { value }), fix }] : found;
}

export async function findings(): Promise<Finding[]> {
  if (!inForce("abp")) return [];
  const { propertyRunes, treasure } = config().abp;
  const found: Finding[] = [];
  if (moduleSetting("pf2e-toolbelt", "arp.enabled")) found.push(finding("warning", "toolbelt"));
  if (propertyRunes === "remove") found.push(finding("info", "noRunes"));
  if (treasure === "currencyOnly" || treasure === "none") found.push(finding("info", "littleTreasure"));
  const prices = await loadRunePrices();
  await inSlices(worldActors().filter(canBenefit), (actor) => found.push(...characterFindings(actor, prices)));
  return found;
}
