import { config } from "../../foundry/config";
import { effectiveTier } from "../../rules/nimble/borrowed";
import { dieFormula, tierDie } from "../../rules/nimble/dice";
import { signed } from "../../rules/numbers";
import { text, type Label, type Text } from "../../rules/text";
import type { Breakdown } from "./breakdown";
import { chancesOf, comparisonDc } from "./chances";
import { rankName } from "./describe";
import { previewSkill, spreadOf, type HeroStanding } from "./standing";

/** A skill at another permanent rank. It counts the Changeling's tier but no mentor's, since learning ends a loan. */
export function skillAt(standing: HeroStanding, key: string, rank: number, flexibleOn?: string): Breakdown {
  const spread = { ...spreadOf(standing.replay.state), ranks: { [key]: rank } };
  return previewSkill(standing, key, effectiveTier(spread, key, [], flexibleOn).rank);
}

/** "Expert", or "Expert (1d8)" under Dicey Proficiency. */
export function tierWithDie(rank: number): Label {
  const die = config().tiers.dicey && tierDie(config().tiers, rank);
  return die ? text("tiers.option.withDie", { tier: rankName(rank), die: dieFormula(die) }) : rankName(rank);
}

/** "55 → 65% (dicey 57.5 → 67.5%)". */
export function chanceChange(before: Breakdown, after: Breakdown): Text {
  const [was, will] = [chancesOf(before), chancesOf(after)];
  return text("tiers.option.chances", {
    flatBefore: was.flat,
    flatAfter: will.flat,
    diceBefore: was.dice,
    diceAfter: will.dice,
  });
}

/** The whole change in a sentence, for a tier that is chosen outside the level-up dialog. */
export function describeChange(before: Breakdown, after: Breakdown): Text {
  return text("tiers.option.change", {
    skill: before.label,
    tier: tierWithDie(after.rank),
    before: signed(before.total),
    after: signed(after.total),
    dc: comparisonDc(),
    chances: chanceChange(before, after),
  });
}
