import type { HostDetail } from "../host";
import { tierFigures, tierFindings } from "./findings";
import { tiersGuide } from "./guide";
import { offerNativePoints } from "./native-points";
import { tierChecks } from "./self-check";
import { interfaceChecks } from "./self-check-interface";
import { redrawSheet } from "./sheet/redraw";

export default {
  guide: tiersGuide,
  selfChecks: [...tierChecks, ...interfaceChecks],
  redraw: redrawSheet,
  findings: tierFindings,
  figures: tierFigures,
  refreshed: offerNativePoints,
} satisfies HostDetail;
