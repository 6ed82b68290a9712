import { Feature } from "../../foundry/feature";
import { inForce } from "../running";
import { HERO_PROTOTYPE, type Hero, type HeroSource } from "./system";

interface LevelRise {
  vpFromLevel?: number;
}

/** Filled in only in a Nimble world, so that other systems do not list them. */
export const parts = {} as Record<"Rolls" | "Sheet" | "LevelUp" | "Creation", Feature>;

/** Heroes whose level one of the system's own dialogs is changing, so that ours stays shut. */
export const levelling = new WeakSet<Hero>();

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
  // Only the writer hears this hook, and the old level is still there to read.
  parts.LevelUp.on("preUpdateActor", (hero: Hero, changes: Partial<HeroSource>, options: LevelRise) => {
    const [from, to] = [hero._source, changes].map(({ system }) => system?.classData?.levels?.length);
    if (Number(to) > Number(from) && !levelling.has(hero)) options.vpFromLevel = from;
  });
  parts.LevelUp.on("updateActor", async (hero: Hero, _changes: object, { vpFromLevel }: LevelRise, userId: string) => {
    if (vpFromLevel === undefined || userId !== game.user.id) return;
    await (await import("./flow/prompt")).promptIfOwed(hero, vpFromLevel);
  });
  parts.Creation.on("renderCharacterCreationDialog", async (dialog: never) =>
    (await import("./flow/creation")).takeOverCreation(dialog),
  );
  parts.Sheet.on("renderPlayerCharacterSheet", async (sheet: never) =>
    (await import("./sheet/watch")).watchSheet(sheet),
  );
}
