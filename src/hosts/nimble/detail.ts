import { config } from "../../foundry/config";
import { sameJson } from "../../rules/json";
import { keepFirstNames } from "../../rules/nimble/facets";
import { text } from "../../rules/text";
import type { HostDetail } from "../host";
import { tierFigures, tierFindings } from "./findings";
import { tiersGuide } from "./guide";
import { offerNativePoints } from "./native-points";
// Another module may ask for a formula without rolling, which cannot wait for this to load.
import "./rolls/wraps";
import { tierChecks } from "./self-check";
import { interfaceChecks } from "./self-check-interface";
import { redrawSheet } from "./sheet/redraw";

export default {
  guide: tiersGuide,
  selfChecks: [...tierChecks, ...interfaceChecks],
  amend({ tiers }) {
    const facetList = keepFirstNames(config().tiers.facetList, tiers.facetList);
    return sameJson(facetList, tiers.facetList) ? undefined : { tiers: { facetList } };
  },
  cautions({ tiers }) {
    const { state, pointBuy, facets } = config().tiers;
    const reopens = state !== "off" && (tiers.pointBuy !== pointBuy || tiers.facets !== facets);
    return reopens ? [text("tiers.note.reopens")] : [];
  },
  redraw: redrawSheet,
  findings: tierFindings,
  figures: tierFigures,
  refreshed: offerNativePoints,
} satisfies HostDetail;
