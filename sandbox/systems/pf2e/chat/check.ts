import { ChatMessage, type Document, escapeHTML, game, Roll } from "../../../core";
import type { ActorPF2e } from "../actors/base";
import type { ItemPF2e } from "../items/base";
import type { StatisticModifier } from "../model/modifier";
import type { RollNote } from "../model/synthetics";
import { signed, titleCase } from "../model/text";

export interface CheckContext {
  actor?: ActorPF2e;
  item?: ItemPF2e | null;
  type?: string;
  title?: string;
  domains?: string[];
  options?: Set<string>;
  notes?: RollNote[];
  dc?: { value: number; label?: string; visible?: boolean } | null;
  createMessage?: boolean;
}

export type CheckRoll = Roll & { degreeOfSuccess: number | null };

const OUTCOMES = ["criticalFailure", "failure", "success", "criticalSuccess"];

function degreeOfSuccess(total: number, die: number, dc: number): number {
  const degree = [dc - 9, dc, dc + 10].filter((least) => total >= least).length;
  return Math.min(Math.max(degree + Number(die === 20) - Number(die === 1), 0), 3);
}

function flavor(
  check: StatisticModifier,
  { title, dc, notes = [], options = new Set() }: CheckContext,
  outcome?: string,
): string {
  const counted = check.modifiers.filter(({ enabled }) => enabled);
  const tags = counted.map(
    ({ slug, label, modifier }) =>
      `<span class="tag" data-slug="${slug}">${escapeHTML(label)} ${signed(modifier)}</span>`,
  );
  const shownNotes = notes.filter(({ predicate }) => predicate?.test(options) ?? true);
  return [
    `<h4 class="action">${escapeHTML(title ?? titleCase(check.slug))}</h4>`,
    dc && outcome
      ? `<div class="target-dc-result"><span class="target-dc" data-visibility="${dc.visible ? "all" : "gm"}">DC ${dc.value}</span> <span class="result">${titleCase(outcome)}</span></div>`
      : "",
    `<div class="tags modifiers">${tags.join("")}</div>`,
    ...shownNotes.map(({ text }) => `<div class="roll-note">${text}</div>`),
  ].join("");
}

/** Every check goes through here, and callers look `roll` up afresh. The table shows no dialog first. */
export const Check = {
  async roll(
    check: StatisticModifier,
    context: CheckContext = {},
    _event?: unknown,
    callback?: (roll: CheckRoll, outcome: string | undefined, message: Document | undefined) => unknown,
  ): Promise<CheckRoll | null> {
    const { actor, item, dc, type, domains = [], options = new Set<string>() } = context;
    check.calculateTotal(options);
    const { totalModifier } = check;
    const rolled = await new Roll(`1d20 ${totalModifier < 0 ? "-" : "+"} ${Math.abs(totalModifier)}`).evaluate();
    const total = Number(rolled.total);
    const roll = Object.assign(rolled, {
      degreeOfSuccess: dc ? degreeOfSuccess(total, total - totalModifier, dc.value) : null,
    });
    const outcome = OUTCOMES[roll.degreeOfSuccess ?? -1];
    const modifiers = check.modifiers.map(({ slug, label, modifier, type, enabled }) => ({
      slug,
      label,
      modifier,
      type,
      enabled,
    }));
    const flags = {
      context: { type, domains, dc, outcome, options: [...options] },
      modifiers,
      origin: item && { uuid: item.uuid },
    };
    const data = {
      speaker: ChatMessage.getSpeaker({ actor }),
      flavor: flavor(check, context, outcome),
      rolls: [roll.toJSON()],
      flags: { [game.system.id]: flags },
    };
    const message =
      context.createMessage === false ? new ChatMessage.implementation(data) : await ChatMessage.create(data);
    await callback?.(roll, outcome, message);
    return roll;
  },
};
