import type { HostDetail } from "../host";
import { tierFigures, tierFindings } from "./findings";
import { tiersGuide } from "./guide";
import { offerNativePoints } from "./native-points";
import { tierChecks } from "./self-check";

export default {
  guide: tiersGuide,
  selfChecks: tierChecks,
  findings: tierFindings,
  figures: tierFigures,
  refreshed: offerNativePoints,
} satisfies HostDetail;
