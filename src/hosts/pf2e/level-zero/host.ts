import { config } from "../../../foundry/config";
import { Feature } from "../../../foundry/feature";
import type { Host } from "../../host";
import { inForce } from "../../running";
import { CHARACTER, PF2E_SYSTEMS } from "../access";
import { train, type LevelZeroActor } from "./training";

export const levelZeroHost: Host = {
  variant: "levelZero",
  systems: PF2E_SYSTEMS,
  actorTypes: ["character"],
  install() {
    const isOn = (): boolean => inForce("levelZero");
    const training = new Feature("levelZero.training", isOn);
    training.before(`${CHARACTER}.setNumericRollOptions`, train);
    // The sheet shows the derived XP target in a named field, and submits every field on any change.
    training.on(
      "preUpdateActor",
      (actor: LevelZeroActor, changes: { system?: { details?: { xp?: { max?: number } } } }) => {
        const xp = changes.system?.details?.xp;
        if (actor.level === 0 && xp?.max === config().levelZero.xpPerStage) delete xp.max;
      },
    );

    const sheet = new Feature("levelZero.sheet", isOn);
    sheet.on(
      "renderCharacterSheetPF2e",
      ({ actor }: { actor: LevelZeroActor }, html: HTMLElement | ArrayLike<HTMLElement>) =>
        actor.level === 0 ? import("./sheet").then(({ markSheet }) => markSheet(sheet, actor, html)) : undefined,
    );
  },
  load: () => import("./detail"),
};
