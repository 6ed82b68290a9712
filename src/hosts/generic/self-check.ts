import { config } from "../../foundry/config";
import { MODULE_ID } from "../../foundry/module";
import { Career } from "../../rules/progression/career";
import { toStored } from "../../rules/progression/stored";
import { say } from "../../rules/twenty-sided/journey";
import { twentySidedRules } from "../../rules/twenty-sided/walk";
import { dnd5eChecks } from "../dnd5e/self-check";
import type { SelfCheck } from "../host";
import { availableAdapter } from "./adapter";
import { blankCharacter, characterOf, PROFILE_FLAG } from "./character";

const feature = "twentySided.sheets";

const dice: SelfCheck = {
  feature,
  async run() {
    const extremes = (formula: string): Promise<number[]> =>
      Promise.all(
        [{ minimize: true }, { maximize: true }].map(
          async (options) => (await new Roll(formula).evaluate(options)).total,
        ),
      );
    return [
      { label: say("check.gold"), expected: [50, 200], actual: await extremes("5d4 * 10") },
      { label: say("check.grade"), expected: [4, 23], actual: await extremes("1d20 + 3") },
    ];
  },
};

/** A character's entries and choices must survive the system's own actor class. */
const storedCharacter: SelfCheck = {
  feature,
  run: (under) =>
    under({ twentySided: { state: "on", mapping: { preset: false } } }, () => {
      const profile = { startingLevel: 4, playedLevels: 3, mainClass: "Warrior", hitDie: 10, baseHp: 20 };
      const career = new Career(twentySidedRules, config().twentySided, { ...profile, level: 4, awards: [] });
      const { state } = career.choose("twentySided.level4.pick1", "heroic").replay();
      const flags = { [MODULE_ID]: { [PROFILE_FLAG]: profile, progress: toStored(career.ledger.entries) } };
      const actor = blankCharacter({ flags });
      return actor
        ? [{ label: say("check.heroic"), expected: state.maxHp, actual: characterOf(actor)?.state.maxHp }]
        : [];
    }),
};

export const selfChecks: readonly SelfCheck[] = [dice, storedCharacter, ...(availableAdapter() ? dnd5eChecks : [])];
