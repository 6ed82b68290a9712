import { Feature } from "../../foundry/feature";
import { inForce } from "../running";
import { HERO_PROTOTYPE, type Hero } from "./system";

/** Filled in only in a Nimble world, so that other systems do not list them. */
export const parts = {} as Record<"Rolls" | "Sheet" | "LevelUp" | "Creation", Feature>;

/** Listens at the four doors into Nimble's own interface. What lies behind each is fetched when it is first used. */
export function installNimbleInterface(): void {
  for (const name of ["Rolls", "Sheet", "LevelUp", "Creation"] as const) {
    parts[name] = new Feature(`nimble${name}`, () => inForce("tiers"));
  }
  parts.Rolls.around(
    `${HERO_PROTOTYPE}.rollSkillCheck`,
    async (_hero: Hero, next: (...args: unknown[]) => unknown, ...args: unknown[]) => {
      await import("./rolls/wraps");
      return next(...args);
    },
  );
  parts.LevelUp.around(`${HERO_PROTOTYPE}.triggerLevelUp`, async (hero: never, next: never) =>
    (await import("./flow/level-up")).levelUp(hero, next),
  );
  parts.LevelUp.on("updateActor", async (hero: Hero, changes: object, _options: object, userId: string) => {
    if (userId !== game.user.id || !foundry.utils.getProperty(changes, "system.classData.levels")) return;
    await (await import("./flow/prompt")).promptUnlessHeld(hero);
  });
  parts.Creation.on("renderCharacterCreationDialog", async (dialog: never) =>
    (await import("./flow/creation")).takeOverCreation(dialog),
  );
  parts.Sheet.on("renderPlayerCharacterSheet", async (sheet: never) =>
    (await import("./sheet/watch")).watchSheet(sheet),
  );
}
