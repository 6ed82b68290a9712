import { config } from "../../../foundry/config";
import { escapeHtml, t } from "../../../foundry/i18n";
import { convertNumber, simpleWithoutLevel } from "../../../rules/pf2e/no-level/convert";
import { treatWoundsDc } from "../../../rules/pf2e/no-level/proficiency";
import type { Pf2eActor } from "../system";
import type { Affliction, CheckContext } from "./system";

const HEALING_ACTIONS = ["action:treat-wounds", "action:battle-medicine"];
/** Feats let these skills stand in for Medicine. */
const HEALING_SKILLS = ["medicine", "crafting", "nature", "occultism"];

/** The system adds its dialog's DC modifier before we see the DC. */
let typedModifier = 0;

const convertsTreatWounds = (): boolean => config().noLevel.treatWounds === "noLevel";

/** Shows the no-level DCs in the system's Treat Wounds dialog, and notes the modifier that is typed there. */
export function followTreatWounds(dialog: HTMLElement | undefined): void {
  const tiers = dialog?.querySelector<HTMLSelectElement>('select[name="dc-type"]');
  const modifier = dialog?.querySelector<HTMLInputElement>('input[id^="modifier-"]');
  if (!dialog || !tiers || !modifier || !convertsTreatWounds()) return;
  for (const option of tiers.options) {
    option.text = option.text.replace(/\d+/, (dc) => String(simpleWithoutLevel(Number(dc))));
  }
  // Only on the way to a roll: a modifier left in a cancelled dialog would misread the next macro's DC.
  const confirm = () => (typedModifier = Number(modifier.value) || 0);
  dialog.querySelector('[data-button="yes"]')?.addEventListener("click", confirm);
  dialog.addEventListener("keydown", ({ key }) => key === "Enter" && confirm());
}

function healingDc(actor: Pf2eActor, dc: number): number {
  // The system lets a creature without ranks attempt only the trained DC, but a GM's macro may ask for any.
  const ranks = HEALING_SKILLS.map((slug) => actor.getStatistic(slug)?.rank ?? 4);
  const value = treatWoundsDc(dc, Math.max(...ranks), typedModifier);
  typedModifier = 0;
  return value;
}

function convertedDc(actor: Pf2eActor, dc: number, options: ReadonlySet<string>): number {
  if (HEALING_ACTIONS.some((action) => options.has(action))) return convertsTreatWounds() ? healingDc(actor, dc) : dc;
  const affliction = actor.items.contents.find(
    (item): item is Affliction => item.type === "affliction" && options.has(`item:id:${item.id}`),
  );
  if (affliction?.system.save.value !== dc) return dc;
  return convertNumber(dc, "dc", { level: Math.max(affliction.system.level.value, 0), adjustment: 0 }).value;
}

/** The two DCs that the system passes to a roll as plain numbers: Treat Wounds, and an affliction item's save. */
export function convertCheck(context: CheckContext): void {
  const { actor, dc } = context;
  // A DC with a label comes from a check link, which has been converted already.
  if (!actor || typeof dc?.value !== "number" || dc.label) return;
  const value = convertedDc(actor, dc.value, new Set(context.options));
  if (value === dc.value) return;
  const note = { selector: "all", text: escapeHtml(t("noLevel.check.note", { value })) };
  context.dc = { ...dc, value };
  context.notes = [...(context.notes ?? []), note];
}
