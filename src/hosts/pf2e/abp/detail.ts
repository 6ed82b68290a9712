import type { HostActor } from "../../../foundry/documents";
import { signed } from "../../../rules/numbers";
import { text } from "../../../rules/text";
import type { Figure, HostDetail } from "../../host";
import { isActor, pf2e } from "../access";
import { simulateNative } from "../native-cache";
import { cautions, findings } from "./findings";
import { abpGuide } from "./guide";
import { selfChecks } from "./self-checks";

function figures(actor: HostActor): Figure[] {
  if (!isActor(actor, "character")) return [];
  const statistics = [actor.perception, ...Object.values(actor.saves ?? {}), ...Object.values(actor.skills)];
  return [
    { label: text("abp.figure.defense"), value: actor.armorClass?.value ?? "" },
    ...actor.system.actions.flatMap(({ totalModifier, label, item }) => {
      const { dice, die } = item.system.damage;
      return totalModifier === undefined ? [] : { label, value: `${signed(totalModifier)}, ${dice}${die ?? ""}` };
    }),
    ...statistics.flatMap((statistic) => (statistic ? { label: statistic.label, value: signed(statistic.mod) } : [])),
  ];
}

const detail: HostDetail = {
  guide: abpGuide,
  native: {
    // The system's names mislead: its "rules as written" is the book's option of removing every rune.
    wanted: ({ abp }) => ({
      automaticBonusVariant: abp.propertyRunes === "keep" ? "ABPFundamentalPotency" : "ABPRulesAsWritten",
    }),
    off: { automaticBonusVariant: "noABP" },
    adopt: () => ({ abp: { propertyRunes: pf2e().settings.variants.abp === "ABPRulesAsWritten" ? "remove" : "keep" } }),
    simulate: simulateNative,
  },
  figures,
  findings,
  cautions,
  selfChecks,
};

export default detail;
