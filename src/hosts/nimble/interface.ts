import { flagPath } from "../../foundry/documents";
import { Feature } from "../../foundry/feature";
import { inForce } from "../running";
import { HERO_PROTOTYPE, type Hero, type HeroSource } from "./system";

interface LevelRise {
  vpFromLevel?: number;
}

const PARTS = ["rolls", "sheet", "levelUp", "creation"] as const;

/** Filled in only in a Nimble world, so that other systems do not list them. */
export const features = {} as Record<(typeof PARTS)[number], Feature>;

/** Heroes whose level one of the system's own dialogs is changing, so that ours stays shut. */
export const levelling = new WeakSet<Hero>();

/** Listens at the four doors into Nimble's own interface. What lies behind each is fetched when it is first used. */
export function installNimbleInterface(): void {
  for (const name of PARTS) features[name] = new Feature(`tiers.${name}`, () => inForce("tiers"));
  for (const method of ["rollSkillCheck", "showCheckRollDialog"]) {
    features.rolls.around(
      `${HERO_PROTOTYPE}.${method}`,
      async (_hero: Hero, next: (...args: unknown[]) => unknown, ...args: unknown[]) => {
        await import("./rolls/wraps");
        return next(...args);
      },
    );
  }
  features.levelUp.around(`${HERO_PROTOTYPE}.triggerLevelUp`, async (hero: never, next: never) =>
    (await import("./flow/level-up")).levelUp(hero, next),
  );
  // Only the writer hears this hook, and the old level is still there to read.
  features.levelUp.on("preUpdateActor", (hero: Hero, changes: Partial<HeroSource>, options: LevelRise) => {
    const [from = 0, to = 0] = [hero._source, changes].map(({ system }) => system?.classData?.levels?.length);
    if (to > from && !levelling.has(hero)) options.vpFromLevel = from;
    if (from && to > from + 1) foundry.utils.setProperty(changes, flagPath("jump"), { from, to });
  });
  features.levelUp.on(
    "updateActor",
    async (hero: Hero, _changes: object, { vpFromLevel }: LevelRise, userId: string) => {
      if (vpFromLevel === undefined || userId !== game.user.id) return;
      await (await import("./flow/prompt")).promptIfOwed(hero, vpFromLevel);
    },
  );
  features.creation.on("renderCharacterCreationDialog", async (dialog: never) =>
    (await import("./flow/creation")).takeOverCreation(dialog),
  );
  features.sheet.on("renderPlayerCharacterSheet", async (sheet: never) =>
    (await import("./sheet/watch")).watchSheet(sheet),
  );
}
