import type { HostActor } from "../../../foundry/documents";
import { signed } from "../../../rules/numbers";
import { text } from "../../../rules/text";
import type { Figure } from "../../host";
import type { Pf2eActor } from "../system";

const STATISTICS = ["perception", "fortitude", "reflex", "will"];

export function figures(given: HostActor): Figure[] {
  const actor = given as unknown as Pf2eActor;
  const named = (name: string, value: string | number): Figure => ({
    label: text(`noLevel.statistics.${name}`),
    value,
  });
  const statistics = [...STATISTICS, ...(actor.type === "hazard" ? ["stealth"] : [])].flatMap((slug) => {
    const statistic = actor.getStatistic(slug);
    return statistic ? [named(slug, signed(statistic.mod))] : [];
  });
  return [...(actor.armorClass ? [named("ac", actor.armorClass.value)] : []), ...statistics];
}
