import { t } from "../../../foundry/i18n";
import { signed } from "../../../rules/numbers";
import { features } from "../interface";
import { conceal, keepUp, node, type SystemWindow } from "../page";
import { activeTiers } from "../preparation";
import { nimbleConfig, type Hero } from "../system";
import type { RollAnswer, Roller, RollOptions } from "./roller";
import { checkParts, offersStats, tierLabel } from "./terms";

interface CheckRollDialog extends SystemWindow {
  readonly actor: Roller;
  readonly data: RollOptions & { readonly type: string; readonly skillKey: string };
  submitRoll(answer: RollAnswer): unknown;
}

export interface Offer {
  readonly value: string;
  readonly label: string;
}

export function statOffers(hero: Hero): Offer[] {
  return Object.entries(nimbleConfig().abilityScores).map(([value, name]) => ({
    value,
    label: t("nimbleChecks.share", { name, amount: signed(hero.system.abilities[value]?.mod ?? 0) }),
  }));
}

export function facetOffers(hero: Hero): Offer[] {
  const state = activeTiers(hero);
  return (state?.facets ?? []).map(({ key, name }) => ({
    value: key,
    label: t("nimbleChecks.withTier", { name, tier: tierLabel(state?.tiers[key] ?? { rank: 0 }) }),
  }));
}

function radioGroup(name: string, legend: string, offers: Offer[], pick: (value: string) => void): HTMLFieldSetElement {
  const labels = offers.map(({ value, label }) => {
    const input = Object.assign(node("input", ""), { type: "radio", name, value, onchange: () => pick(value) });
    return node("label", "", input, label);
  });
  return node("fieldset", "vp-roll-choice", node("legend", "", legend), ...labels);
}

/** Lets one roll use another stat, or a Facet. The system's preview follows only its own slider, so we show ours. */
export function offerChoices(dialog: CheckRollDialog): void {
  const { actor, data, element } = dialog;
  if (data.type !== "skillCheck" || !offersStats() || !activeTiers(actor) || element.querySelector(".vp-roll-choice"))
    return;
  const systemPreview = features.rolls.anchor(element, ".nimble-roll-formula");
  if (!systemPreview) return;

  const choice = { stat: data.stat, facet: data.facet };
  const formula = (rollMode: number): string =>
    actor.getDefaultSkillCheckData(data.skillKey, rollMode, { ...data, ...choice }).rollFormula;
  const picker = (kind: keyof typeof choice, offers: Offer[]): HTMLFieldSetElement =>
    radioGroup(`${dialog.id}-${kind}`, t(`nimbleChecks.${kind}`), offers, (value) => {
      choice[kind] = value || undefined;
      redraw();
    });
  const facets = facetOffers(actor);
  const statPicker = picker("stat", statOffers(actor));
  const facetPicker = picker("facet", [{ value: "", label: t("nimbleChecks.noFacet") }, ...facets]);
  const preview = node("output", "nimble-roll-formula vp-roll-formula");

  function redraw(): void {
    const statKey = checkParts(actor, data.skillKey, choice)?.statKey;
    for (const input of statPicker.querySelectorAll("input")) input.checked = input.value === statKey;
    for (const input of facetPicker.querySelectorAll("input")) input.checked = input.value === (choice.facet ?? "");
    const shown = formula(0).replace(/^\S+/, systemPreview?.textContent.trim().split(" ")[0] ?? "$&");
    if (preview.textContent !== shown) preview.textContent = shown;
  }

  systemPreview.after(...(facets.length > 0 ? [facetPicker] : []), statPicker, preview);
  conceal(systemPreview);
  keepUp(dialog, () => features.rolls.attempt(redraw), { characterData: true });
  const submit = dialog.submitRoll.bind(dialog);
  dialog.submitRoll = (answer) => submit({ ...answer, rollFormula: formula(answer.rollMode) });
}
