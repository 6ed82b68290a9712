import { canvas, ChatMessage, fromUuidSync, game, getProperty, Roll, ui } from "../../../core";
import { ActorPF2e } from "../actors/base";
import { calculateDC } from "../model/difficulty";
import { CheckModifier } from "../model/modifier";
import { Check } from "./check";

const TREAT_WOUNDS = [
  { dc: 15, bonus: 0 },
  { dc: 20, bonus: 10 },
  { dc: 30, bonus: 30 },
  { dc: 40, bonus: 50 },
];

/** The real macro asks for the rank and a DC modifier in a dialog. Its DCs ignore every variant. */
export async function rollTreatWounds(actor: ActorPF2e, requestedRank: number, modifier = 0): Promise<void> {
  const medicine = actor.skills?.medicine;
  const column = TREAT_WOUNDS[Math.min(requestedRank, medicine?.rank ?? 1) - 1];
  if (!medicine?.proficient || !column) return void ui.notifications.warn(`${actor.name} is not trained in Medicine.`);
  const roll = await medicine.roll({
    label: "Treat Wounds",
    dc: { value: column.dc + modifier, visible: true },
    extraRollOptions: ["action:treat-wounds"],
  });
  const degree = roll?.degreeOfSuccess ?? 1;
  const formula = ["1d8", "", `2d8 + ${column.bonus}`, `4d8 + ${column.bonus}`][degree];
  const speaker = ChatMessage.getSpeaker({ actor });
  if (formula) await new Roll(formula).toMessage({ speaker, flavor: degree === 0 ? "Damage" : "Healing" });
}

/** Heals nothing: it only refills daily uses and clears temporary items. */
export async function restForTheNight({ actors }: { actors: ActorPF2e | ActorPF2e[] }): Promise<void> {
  for (const actor of [actors].flat()) {
    const daily = actor.items.filter(({ system }) => system.frequency?.per === "day");
    await actor.updateEmbeddedDocuments(
      "Item",
      daily.map(({ id, system }) => ({ _id: id, "system.frequency.value": system.frequency?.max })),
    );
    await actor.deleteEmbeddedDocuments(
      "Item",
      actor.inventory.contents.filter((item) => item.isTemporary).map(({ id }) => id),
    );
  }
}

/** The selected tokens roll, or else the user's own character. */
function rollers(): ActorPF2e[] {
  const selected = canvas.tokens.controlled.map(({ actor }) => actor);
  const own = game.user.isGM ? [] : [game.actors.find((actor) => actor.type === "character" && actor.isOwner)];
  return (selected.length > 0 ? selected : own).filter((actor) => actor instanceof ActorPF2e);
}

export async function rollInlineLink(event: Event): Promise<void> {
  const link =
    event.target instanceof Element && event.target.closest<HTMLElement>("[data-pf2-check], [data-pf2-action]");
  if (!link) return;
  const {
    pf2Check,
    pf2Action,
    pf2Skill,
    pf2Dc,
    pf2Adjustment = "0",
    pf2ShowDc,
    pf2RollOptions,
    itemUuid,
    against,
  } = link.dataset;
  const actors = rollers();
  if (actors.length === 0) return void ui.notifications.warn("Select a token to roll this check.");
  const origin = getProperty(fromUuidSync(itemUuid), "actor");
  const followed = against && origin instanceof ActorPF2e ? origin.getStatistic(against)?.dc.value : null;
  const extraRollOptions = [...(pf2RollOptions?.split(",") ?? []), ...(pf2Action ? [`action:${pf2Action}`] : [])];
  for (const actor of actors) {
    const base = followed ?? (pf2Dc === "@self.level" ? calculateDC(actor.level) : Number(pf2Dc));
    const dc = base
      ? { value: base + Number(pf2Adjustment), label: link.dataset.pf2Label, visible: !pf2ShowDc && !pf2Action }
      : null;
    const slug = pf2Check ?? pf2Skill ?? "athletics";
    const statistic = actor.getStatistic(slug);
    if (slug === "flat")
      await Check.roll(new CheckModifier("flat-check", { modifiers: [] }), { actor, dc, type: "flat-check" });
    else if (statistic) await statistic.roll({ dc, extraRollOptions });
    else ui.notifications.warn(`${actor.name} has no statistic called ${slug}.`);
  }
}
