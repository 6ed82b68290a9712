import type { Facts, Rules, Walk } from "../../progression/choice";
import { text } from "../../text";
import { walkPotency, type Place } from "./potency";
import type { AbpConfig } from "./settings";
import { APEX_LEVEL } from "./table";

export const ATTRIBUTES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export const APEX = "abp.17.apex";
export const APEX_INCLUDED = "abp.17.included";

export interface AbpFacts extends Facts {
  /** The system's skill keys, and the ids of the character's Lores. */
  readonly skills: readonly string[];
  /** The apex attribute in the system's own store. */
  readonly apex?: string | null;
  /** The attributes were typed in, and may or may not include the apex. */
  readonly manual?: boolean;
}

export interface AbpState {
  /** Bonuses by skill key or Lore id. */
  readonly potency: Readonly<Record<string, number>>;
  readonly places: readonly Place[];
  readonly apex: string | null;
  /** The apex is still to be added to typed-in attributes, which the system never does. */
  readonly addsApex: boolean;
}

function walkApex(walk: Walk, facts: AbpFacts): Pick<AbpState, "apex" | "addsApex"> {
  walk.setAside(({ choice }) => choice.startsWith(APEX) || choice === APEX_INCLUDED);
  if (facts.level < APEX_LEVEL) return { apex: null, addsApex: false };
  const ask = (id: string, label: string, values: readonly string[]) =>
    walk.ask({
      id,
      level: APEX_LEVEL,
      label: text(label),
      revisable: id === APEX_INCLUDED,
      options: values.map((value) => ({ value })),
    })?.value;

  // Saving an answer fills the system's store. If that has been emptied since, the question is put afresh.
  let id = APEX;
  for (let time = 2; walk.peek(id)?.at; time++) id = `${APEX}.${time}`;
  const apex = facts.apex ?? (ask(id, "abp.apex.choose", ATTRIBUTES) as string | undefined) ?? null;
  return { apex, addsApex: !!facts.manual && ask(APEX_INCLUDED, "abp.apex.included", ["add", "included"]) === "add" };
}

export const abpRules: Rules<AbpConfig, AbpFacts, AbpState> = {
  variant: "abp",
  walk(walk, _config, facts) {
    const places = walkPotency(walk, facts.level, facts.skills);
    const potency: Record<string, number> = {};
    for (const { skill, bonus } of places) if (skill) potency[skill] = bonus;
    return { potency, places, ...walkApex(walk, facts) };
  },
};
