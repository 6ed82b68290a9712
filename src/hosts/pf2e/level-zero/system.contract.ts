import type * as real from "@7h3laughingman/pf2e-types";
import type { Satisfies } from "../system.contract";
import type * as ours from "./system";

export type Contract = [
  Satisfies<real.CharacterPF2e, ours.Novice>,
  Satisfies<real.RuleElement, ours.RankRule>,
  Satisfies<real.FeatPF2e, ours.DailyFeature>,
  Satisfies<typeof CONFIG.PF2E, ours.NoviceConfig>,
];
