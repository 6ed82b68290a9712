import { Feature } from "../../../foundry/feature";
import type { Host } from "../../host";
import { inForce } from "../../running";
import { CHARACTER, pf2e, PF2E_SYSTEMS } from "../access";
import type { Pf2eActor } from "../system";
import { addPotency, applyApex } from "./prepare";
import { canBenefit } from "./progression";

const feature = (name: string): Feature => new Feature(`abp.${name}`, () => inForce("abp"));

export const abpHost: Host = {
  variant: "abp",
  systems: PF2E_SYSTEMS,
  actorTypes: ["character", "npc"],
  native: { keys: /automaticBonusVariant/, isOn: () => pf2e().settings.variants.abp !== "noABP" },
  install() {
    feature("potency").before(`${CHARACTER}.prepareDerivedData`, addPotency);
    feature("apex").around(`${CHARACTER}.prepareBuildData`, applyApex);
    // The system would take runes and item bonuses from creatures that get no potency in return.
    feature("creatures").around(
      "game.pf2e.variantRules.AutomaticBonusProgression.isEnabled",
      (_self: unknown, isEnabled: (actor: unknown) => boolean, actor: Pf2eActor | null) =>
        isEnabled(actor) && (!actor || !/character|npc|familiar/.test(actor.type) || canBenefit(actor)),
    );
    feature("retraining").on(
      "updateWorldTime",
      async () => game.user.isActiveGM && (await import("./retraining")).finishDueRetraining(),
    );
  },
  load: () => import("./detail"),
};
