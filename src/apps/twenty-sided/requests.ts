import { applyChange, approveChange, changeable, declineChange, planFor } from "../../actions/twenty-sided/changes";
import type { HostActor } from "../../foundry/documents";
import { explain, say, t } from "../../foundry/i18n";
import { actorAt, changesOf, characterOf } from "../../hosts/generic/character";
import { valueLabel } from "../../hosts/generic/wording";
import { refuse } from "../../rules/text";
import type { Change } from "../../rules/twenty-sided/changes";
import type { Command } from "../window";

export function warningsFor(
  actor: HostActor,
  change: Pick<Change, "choice" | "value">,
): { warnings: string[]; fault?: string } {
  try {
    return { warnings: planFor(actor, change).warnings.map(say) };
  } catch (error) {
    return { warnings: [], fault: explain(error) };
  }
}

/** The actor's requests that wait for the GM or for their moment, for `templates/change-requests.hbs`. */
export function requestViews(actor: HostActor): object[] {
  const played = actor.isOwner && changesOf(actor).length > 0 ? characterOf(actor) : undefined;
  if (!played) return [];
  return played.state.changes
    .filter(({ status }) => status === "asked" || status === "approved")
    .map((change) => {
      const made = changeable(actor).find(({ id }) => id === change.choice);
      return {
        id: change.id,
        uuid: actor.uuid,
        approved: change.status === "approved",
        applyLabel: t(`twentySided.change.${change.timing === "scene" ? "scenePlayed" : "applyNow"}`),
        summary: t("twentySided.change.summary", {
          name: actor.name,
          label: made?.label ?? change.choice,
          from: made?.valueLabel ?? "?",
          to: valueLabel(change.choice, change.value, played.facts),
          timing: t(`twentySided.timing.${change.timing}`),
        }),
        ...warningsFor(actor, change),
      };
    });
}

export const actorOf = ({ uuid = "" }: DOMStringMap): HostActor => actorAt(uuid) ?? refuse("permission.gone");

/** A request's warnings stand beside its buttons, so approving it overrides them knowingly. */
export const requestCommands: Record<string, Command> = {
  approve: (data) => approveChange(actorOf(data), data.id ?? "", { override: true }),
  decline: (data) => declineChange(actorOf(data), data.id ?? ""),
  apply: (data) => applyChange(actorOf(data), data.id ?? ""),
};
