import { proficiencyBonuses } from "../../../rules/pf2e/no-level/proficiency";
import type { HostDetail, NativeSwitch } from "../../host";
import { pf2e } from "../access";
import { simulateNative } from "../native-cache";
import { figures } from "./figures";
import { redrawItems, redrawWorld } from "./redraw";
import { selfChecks } from "./self-checks";
import { findings } from "./findings";

const RANK_SETTINGS = ["Untrained", "Trained", "Expert", "Master", "Legendary"].map(
  (rank) => `proficiency${rank}Modifier`,
);

const native: NativeSwitch = {
  // The system refreshes its characters when the switch changes but not when a number does, so the switch is last.
  wanted({ noLevel }) {
    const bonuses = proficiencyBonuses(noLevel.untrained);
    const numbers = RANK_SETTINGS.map((key, rank) => [key, bonuses[rank]] as const);
    return { ...Object.fromEntries(numbers), proficiencyVariant: true };
  },
  adopt() {
    const [untrained = -2] = pf2e().settings.variants.pwol.modifiers;
    return { noLevel: { untrained: Math.min(Math.max(untrained, -10), 0) } };
  },
  off: { proficiencyVariant: false },
  simulate: simulateNative,
};

const detail: HostDetail = { native, selfChecks, findings, figures, redraw: redrawItems, refreshed: redrawWorld };

export default detail;
