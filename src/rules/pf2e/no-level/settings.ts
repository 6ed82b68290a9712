import type { InferOutput } from "valibot";
import { integer, pick, ruling, variantSettings } from "../../settings/fields";

export const noLevelSettings = variantSettings({
  // Any whole penalty, so that a value already set in the system can be adopted.
  untrained: integer(-2, -10, 0),
  negativeLevel: ruling(pick("clamp", "literal")),
  adjustedCreatures: ruling(pick("adjustedLevel", "baseLevel")),
  treatWounds: ruling(pick("noLevel", "standard")),
  belowTable: ruling(pick("zero", "lowestRow")),
  simpleHazards: ruling(pick("oneFifth", "standard")),
  lowAdjustment: ruling(pick(20, 15)),
  gapWarning: ruling(integer(5, 1, 30)),
  driftThreshold: ruling(integer(25, 1, 1000)),
  magicTrade: ruling(pick("open", "restricted")),
});

export type NoLevelConfig = InferOutput<typeof noLevelSettings>;
