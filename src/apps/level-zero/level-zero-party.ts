import { nextPromotion, promoteAll } from "../../actions/level-zero/promote";
import { levelZeroReport } from "../../actions/level-zero/report";
import { config } from "../../foundry/config";
import { confirm } from "../../foundry/confirm";
import { counted, t } from "../../foundry/i18n";
import { worldCharacters } from "../../hosts/pf2e/level-zero/party";
import type { LevelZeroActor } from "../../hosts/pf2e/level-zero/training";
import { windows } from "../../hosts/port";
import { inForce } from "../../hosts/running";
import { signed } from "../../rules/numbers";
import { refuse } from "../../rules/text";
import { ModuleWindow, parts, type Command, type Opening } from "../window";

function member({ uuid }: DOMStringMap): LevelZeroActor {
  return worldCharacters().find((actor) => actor.uuid === uuid) ?? refuse("permission.gone");
}

/** Level 1 is confirmed first: after a promotion to apprentice, the same button offers it to a double click. */
async function promote(actors: readonly LevelZeroActor[], next: string | undefined): Promise<void> {
  const question = t("levelZero.party.confirm", { names: actors.map(({ name }) => name) });
  if (next === "apprentice" || (await confirm(t("windows.levelZeroParty"), [question]))) await promoteAll(actors, next);
}

export default class LevelZeroParty extends ModuleWindow {
  static override PARTS = parts("level-zero-party");

  constructor(opening: Opening) {
    super(opening, { width: 640, height: 640 });
  }

  protected override commands: Record<string, Command> = {
    promoteParty: ({ next }) => promote(nextPromotion().actors, next),
    promote: (data) => promote([member(data)], data.next),
    choices: (data) => windows.open("levelUp", member(data)),
  };

  protected override opened(): void {
    for (const hook of ["createActor", "updateActor", "deleteActor", "createItem", "deleteItem"]) this.follow(hook);
  }

  protected async view(): Promise<object> {
    if (!inForce("levelZero")) return { empty: t("levelZero.off") };
    const { members, skills, treasure } = await levelZeroReport();
    if (members.length === 0) return { empty: t("levelZero.party.empty") };
    const { track, xpPerStage, treatAsMinusOne } = config().levelZero;
    const { next, actors } = nextPromotion();
    return {
      next,
      track: t(`levelZero.party.tracks.${track}`, { xp: xpPerStage }),
      members: members.map((row) => ({
        ...row,
        xp: row.step ? `${row.xp} / ${xpPerStage}` : row.xp,
        owed: row.owed > 0 && counted("badge", row.owed),
        promotion: row.step && t(`levelZero.party.promoteOne.${row.step.next}`),
      })),
      untrained: skills.filter(({ best }) => !best),
      trained: skills.flatMap(({ label, best }) => (best ? { label, ...best, modifier: signed(best.modifier) } : [])),
      treasure: t("levelZero.party.budget", { ...treasure, size: members.length }),
      encounters: t(`levelZero.party.${treatAsMinusOne ? "minusOne" : "zero"}`),
      promotion: actors.length > 0 && counted(`levelZero.party.promoteAll.${next}`, actors.length),
    };
  }
}
