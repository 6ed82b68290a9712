import { say, t } from "../../foundry/i18n";
import { templatePath } from "../../foundry/module";
import type { Guided } from "../../hosts/standing";
import { sameJson, type Json } from "../../rules/json";
import type { Step } from "../../rules/progression/choice";
import { DRAFT } from "../../rules/progression/draft";
import type { Text } from "../../rules/text";

const FILTER_FROM = 25;
const FOLD_FROM = 9;

interface ShownOption {
  readonly value: string;
  readonly label: string;
  readonly before?: string;
  readonly after?: string;
  readonly note?: string;
  readonly refusal?: string;
  readonly chosen: boolean;
  readonly hidden: boolean;
}

/** One choice, ready for `templates/choices.hbs`. */
export interface ShownStep {
  readonly id: string;
  readonly variant: string;
  readonly level: number;
  readonly label: string;
  readonly hint?: string;
  readonly optional: boolean;
  readonly answered: boolean;
  readonly drafted: boolean;
  /** Required, unanswered, and able to be answered now. */
  readonly owed: boolean;
  readonly warning?: string;
  readonly dice?: string;
  readonly field?: { readonly type: string; readonly value: Json };
  readonly filter?: { readonly value: string };
  readonly template?: string;
  readonly data?: object;
  readonly options: readonly ShownOption[];
  readonly buttons: readonly { readonly label: string; readonly json: string; readonly chosen: boolean }[];
}

interface DraftState {
  readonly drafted: Json | undefined;
  readonly refusal: Text | undefined;
  readonly filter: string;
}

/** Among several choices, a long list gives way to its drafted option, so that the next choice comes into view. */
export function folded(step: ShownStep): ShownStep {
  if (!step.drafted || step.options.length < FOLD_FROM || !step.options.some(({ chosen }) => chosen)) return step;
  const options = step.options.map((option) => ({ ...option, hidden: !option.chosen }));
  return { ...step, options, filter: undefined, field: undefined, hint: undefined };
}

export function stepView(
  step: Step,
  standing: Guided,
  { drafted, refusal, filter }: DraftState,
  passesFilter: (name: string) => boolean,
): ShownStep | undefined {
  const { choice, entry, refused } = step;
  const { guide } = standing;
  const { hint, template, data, hidden, buttons = [] } = guide.step?.(step, standing) ?? {};
  if (hidden) return undefined;

  const value = drafted ?? entry?.value;
  const options = (choice.dice || template ? [] : choice.options).map((option): ShownOption => {
    const { label, note, before, after } = guide.option(option, choice, standing);
    return {
      value: option.value,
      label: say(label),
      before,
      after,
      note: note && say(note),
      refusal: option.refusal && say(option.refusal),
      chosen: option.value === value,
      hidden: !passesFilter(say(label)),
    };
  });
  const isAnswerable = !!choice.judge || choice.options.some((option) => !option.refusal);
  const reopened =
    refused && refused.entry.save !== DRAFT
      ? t("levelUp.reopened", { answer: guide.describe(refused.entry, standing), reason: refused.reason })
      : undefined;
  return {
    id: choice.id,
    variant: standing.variant,
    level: choice.level,
    label: say(choice.label),
    hint: hint && say(hint),
    optional: !!choice.optional,
    answered: !!entry,
    drafted: drafted !== undefined,
    owed: !entry && !choice.optional && isAnswerable,
    warning: refusal ? say(refusal) : reopened,
    dice: choice.dice?.join(", ").replaceAll("*", "×"),
    field: choice.field && { type: choice.field, value: options.some(({ chosen }) => chosen) ? "" : (value ?? "") },
    filter: options.length >= FILTER_FROM ? { value: filter } : undefined,
    template: template && templatePath(template),
    data,
    options,
    buttons: buttons.map((button) => ({
      label: say(button.label),
      json: JSON.stringify(button.value),
      chosen: sameJson(button.value, value),
    })),
  };
}

/** Handlebars finds a partial only once it is loaded. */
export async function loadStepTemplates(steps: readonly ShownStep[]): Promise<void> {
  const paths = new Set([templatePath("choice"), ...steps.flatMap(({ template }) => template ?? [])]);
  await foundry.applications.handlebars.loadTemplates([...paths]);
}
