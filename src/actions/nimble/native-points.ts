import { postCard } from "../../foundry/chat";
import type { HostActor } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { pointsOwedTo, proposedPoints } from "../../hosts/nimble/native-points";
import { requireHero } from "../../hosts/nimble/standing";
import { nimbleConfig, type Hero } from "../../hosts/nimble/system";
import { CORE_SKILL_CAP, type Ranks } from "../../rules/nimble/adoption";
import { isRanks } from "../../rules/nimble/events";
import { signed, sum } from "../../rules/numbers";
import { refuse, text, type Text } from "../../rules/text";
import { changeLedger } from "../save";
import { requireNone } from "./events";

/** The points that the hero did not earn under tiers, and where their tiers suggest putting them. */
export function nativePoints(actor: HostActor): { owed: number; proposal: Ranks } {
  requireHero(actor);
  return { owed: pointsOwedTo(actor), proposal: proposedPoints(actor) };
}

export function pointsRefusal(hero: Hero, points: Ranks): Text | undefined {
  for (const [key, added] of Object.entries(points)) {
    const skill = Object.hasOwn(hero.system.skills, key) ? hero.system.skills[key] : undefined;
    if (!skill) return text("tiers.refusal.unknown", { skill: key });
    if (added < 0) return text("tiers.points.negative");
    if (added > 0 && skill.mod + added > CORE_SKILL_CAP) return text("tiers.points.cap", { cap: CORE_SKILL_CAP });
  }
  const owed = pointsOwedTo(hero);
  return sum(Object.values(points)) > owed ? text("tiers.points.tooMany", { owed }) : undefined;
}

/**
 * Nimble's level-down and its skills editor know a point only through the history of its level, so each is written
 * to a level that has none, the latest first. The rest count as starting points.
 */
function historyWith(hero: Hero, points: Ranks): object[] {
  const unplaced = Object.entries(points).flatMap(([key, added]) => Array<string>(added).fill(key));
  return hero._source.system.levelUpHistory
    .toReversed()
    .map((entry) => {
      const key = !Object.values(entry.skillIncreases ?? {}).some(Boolean) && unplaced.pop();
      return key ? { ...entry, skillIncreases: { [key]: 1 } } : entry;
    })
    .reverse();
}

/** The one action that writes skill points. By default it follows the proposal. */
export function grantNativePoints(actor: HostActor, chosen?: Ranks): Promise<void> {
  return changeLedger(actor, async () => {
    requireHero(actor);
    if (pointsOwedTo(actor) === 0) refuse("tiers.points.none", { name: actor.name });
    const points = chosen ?? proposedPoints(actor);
    if (!isRanks(points)) refuse("tiers.refusal.notRanks");
    requireNone(pointsRefusal(actor, points));
    const added = Object.entries(points).filter(([, count]) => count > 0);
    if (added.length === 0) return;
    const { skills } = actor._source.system;
    const totals = added.map(
      ([key, count]) => [`system.skills.${key}.points`, (skills[key]?.points ?? 0) + count] as const,
    );
    await actor.update({ ...Object.fromEntries(totals), "system.levelUpHistory": historyWith(actor, points) });
    const lines = added.map(([key, count]) => `${nimbleConfig().skills[key] ?? key} ${signed(count)}`);
    await postCard({ title: t("tiers.points.chat", { name: actor.name }), lines, actor });
  });
}
