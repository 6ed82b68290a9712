import { Feature } from "../../../foundry/feature";
import type { Host } from "../../host";
import { inForce } from "../../running";
import { CHARACTER, pf2e, PF2E_SYSTEMS } from "../access";
import type { Pf2eActor } from "../system";
import { addPotency, applyApex, restoreDice } from "./prepare";
import { governsGear } from "./progression";

const feature = (name: string): Feature => new Feature(`abp.${name}`, () => inForce("abp"));

export const abpHost: Host = {
  variant: "abp",
  systems: PF2E_SYSTEMS,
  actorTypes: ["character", "npc"],
  native: { keys: /automaticBonusVariant/, isOn: () => pf2e().settings.variants.abp !== "noABP" },
  install() {
    const potency = feature("potency");
    potency.before(`${CHARACTER}.prepareDerivedData`, addPotency);
    potency.after(`${CHARACTER}.prepareDerivedData`, restoreDice);
    feature("apex").around(`${CHARACTER}.prepareBuildData`, applyApex);
    // The system would take runes and item bonuses from creatures that get no potency in return.
    feature("creatures").around(
      "game.pf2e.variantRules.AutomaticBonusProgression.isEnabled",
      (_self: unknown, isEnabled: (actor: unknown) => boolean, actor: Pf2eActor | null) =>
        isEnabled(actor) && (!actor || governsGear(actor)),
    );
    feature("retraining").on(
      "updateWorldTime",
      async () => game.user.isActiveGM && (await import("./retraining")).finishDueRetraining(),
    );
  },
  load: () => import("./detail"),
};
