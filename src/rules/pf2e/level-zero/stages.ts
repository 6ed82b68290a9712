import type { Build } from "./build";
import type { LevelZeroConfig } from "./settings";

export type Stage = Build["stage"] | "levelOne";

export interface Advance {
  readonly next: Exclude<Stage, "commoner">;
  /** Whether the character has earned it. The GM can promote one who has not. */
  readonly earned: boolean;
  /** The XP that carries over. */
  readonly xp: number;
}

type Pace = Pick<LevelZeroConfig, "track" | "xpPerStage">;

/** The step from a level 0 stage to the one after it. */
export function advance({ track, xpPerStage }: Pace, stage: Build["stage"], xp: number): Advance {
  return {
    next: track === "staged" && stage === "commoner" ? "apprentice" : "levelOne",
    earned: xp >= xpPerStage,
    xp: Math.max(0, xp - xpPerStage),
  };
}
