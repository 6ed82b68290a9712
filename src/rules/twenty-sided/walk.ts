import { sum } from "../numbers";
import type { Rules } from "../progression/choice";
import type { TwentySidedFacts, TwentySidedState } from "./build";
import { classKey, knownHitDie, tagsAt, walkClasses } from "./classes";
import { makeGem } from "./gem-making";
import { Journey, say, VARIANT } from "./journey";
import { gainFeat, walkMilestones } from "./milestones";
import { walkMulticlassing } from "./multiclass";
import { lastingKey } from "./names";
import { walkOptionLists } from "./option-lists";
import type { TwentySidedConfig } from "./settings";

/** Once for each character who starts above Level 0. Gold that was rolled stands if the setting changes. */
function rollStartingGold(journey: Journey): void {
  const { config, facts, state } = journey;
  const id = `${VARIANT}.gold`;
  const due = config.bonusGold && facts.startingLevel > 0 && facts.level > 0 && !facts.playedLevels;
  if (!due && !journey.walk.peek(id)) return;
  const level = Math.min(1, facts.level);
  const rolled = journey.roll({ id, level, label: say("choice.gold"), dice: ["5d4 * 10"] });
  state.gold = rolled?.totals[0];
  if (rolled && state.gold)
    state.grants.push({ kind: "gold", key: id, level, anchor: rolled.entry.id, amount: state.gold });
}

/** These belong to no Level, so they stay after a Level loss. */
function claimAwards(journey: Journey): void {
  for (const award of journey.facts.awards) {
    const id = `${VARIANT}.award.${award.id}`;
    const level = Math.min(award.level, journey.facts.level);
    if (award.kind === "feat") gainFeat(journey, `${id}.feat`, level, award);
    else if (award.kind === "gem" || award.kind === "payout") makeGem(journey, `${id}.gem`, level, award);
  }
}

export const twentySidedRules: Rules<TwentySidedConfig, TwentySidedFacts, TwentySidedState> = {
  variant: VARIANT,

  walk(walk, config, facts) {
    const journey = new Journey(walk, config, facts);
    const { state } = journey;
    for (const path of facts.unreadable ?? []) walk.report(say("mapping.unreadable", { path }));
    for (const { kind } of facts.ungiven ?? [])
      walk.report(say("refusal.neverAwarded", { what: say(`award.${kind}`) }));
    walkClasses(journey);
    rollStartingGold(journey);
    walkMulticlassing(journey);
    walkMilestones(journey);
    claimAwards(journey);
    walkOptionLists(journey);

    for (const { name, className, level, only, data, anchor } of state.features) {
      const key = `feature:${classKey(config, className)}:${lastingKey(data ?? { name })}`;
      if (data?.uuid && anchor && only !== "bonuses")
        state.grants.push({ kind: "feature", key, level, anchor, name, uuid: data.uuid });
    }
    state.tags = tagsAt(journey, facts.level);
    state.hitDie = knownHitDie(journey, state.mainClass) ?? state.hitDie;
    if (facts.systemLevels) {
      const awarded = facts.awards.map(({ kind, level }) => (kind === "milestone" ? level : 0));
      state.levelsOwed = Math.max(facts.level, ...awarded) - facts.level;
    } else state.maxHp = (facts.baseHp ?? 0) + sum(state.levels.map(({ hp }) => hp ?? 0));
    return state;
  },
};
