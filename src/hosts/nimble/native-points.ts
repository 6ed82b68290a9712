import { counted } from "../../foundry/i18n";
import { ledgerOfActor } from "../../foundry/ledger";
import { notify } from "../../foundry/notify";
import { nativePointsOwed, proposePoints, type Ranks } from "../../rules/nimble/adoption";
import { inForce } from "../running";
import { bySkill, heroStanding, worldHeroes } from "./standing";
import type { Hero } from "./system";

/** Levels gained under tiers earn no native points. Nothing is owed while tiers are on, or to a hero who never had any. */
export function pointsOwedTo(hero: Hero): number {
  if (inForce("tiers") || !ledgerOfActor(hero).live.some(({ variant }) => variant === "tiers")) return 0;
  const stored = bySkill(hero, ({ points }) => points);
  return nativePointsOwed(hero._source.system.classData.levels.length, stored);
}

export const heroesOwedPoints = (): Hero[] => worldHeroes().filter((hero) => pointsOwedTo(hero) > 0);

export function proposedPoints(hero: Hero): Ranks {
  return proposePoints(
    pointsOwedTo(hero),
    heroStanding(hero).saved.state.ranks,
    bySkill(hero, ({ points }) => points),
    bySkill(hero, ({ mod }) => mod),
  );
}

/** Tells the GM, once tiers have been switched off. */
export function offerNativePoints(): void {
  const owed = game.user.isGM ? heroesOwedPoints().length : 0;
  if (owed > 0) notify("info", counted("tiers.points.offer", owed));
}
