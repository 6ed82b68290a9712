import type { HostActor } from "../../../foundry/documents";
import { signed } from "../../../rules/numbers";
import { text } from "../../../rules/text";
import type { Figure, HostDetail } from "../../host";
import { findings, vet } from "./findings";
import { guide } from "./guide";
import { isCharacter } from "./party";
import { selfChecks } from "./self-check";

function figures(actor: HostActor): Figure[] {
  if (!isCharacter(actor) || actor.level !== 0) return [];
  const statistics = [actor.perception, ...Object.values(actor.saves ?? {}), ...Object.values(actor.skills)];
  return [
    { label: text("levelZero.checks.ac"), value: actor.armorClass?.value ?? 0 },
    ...statistics.flatMap((statistic) => (statistic ? { label: statistic.label, value: signed(statistic.mod) } : [])),
    { label: text("levelZero.checks.xp"), value: actor.system.details.xp.max },
  ];
}

export default { guide, selfChecks, findings, figures, vet } satisfies HostDetail;
