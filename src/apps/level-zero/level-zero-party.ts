import { nextPromotion, promote, promoteParty } from "../../actions/level-zero/promote";
import { levelZeroReport } from "../../actions/level-zero/report";
import { config } from "../../foundry/config";
import type { HostActor } from "../../foundry/documents";
import { counted, t } from "../../foundry/i18n";
import { worldActors } from "../../foundry/world";
import { windows } from "../../hosts/port";
import { inForce } from "../../hosts/running";
import { signed } from "../../rules/numbers";
import { refuse } from "../../rules/text";
import { ModuleWindow, parts, type Command, type Opening } from "../window";

function member({ uuid }: DOMStringMap): HostActor {
  return worldActors().find((actor) => actor.uuid === uuid) ?? refuse("permission.gone");
}

export default class LevelZeroParty extends ModuleWindow {
  static override PARTS = parts("level-zero-party");

  constructor(opening: Opening) {
    super(opening, { width: 640 });
  }

  protected override commands: Record<string, Command> = {
    promoteParty,
    promote: (data) => promote(member(data)),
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
