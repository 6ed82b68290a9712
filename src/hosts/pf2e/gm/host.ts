import { config } from "../../../foundry/config";
import { Feature } from "../../../foundry/feature";
import { listen } from "../../../foundry/hooks";
import { t } from "../../../foundry/i18n";
import { CHANGED_HOOK } from "../../../foundry/module";
import { notifyError } from "../../../foundry/notify";
import { registerSetting } from "../../../foundry/settings";
import { awardFor, rate, type Foe, type XpRules } from "../../../rules/pf2e/gm/xp";
import { effectivePartyLevel } from "../../../rules/pf2e/level-zero/party-level";
import type { Host } from "../../host";
import { windows } from "../../port";
import { inForce } from "../../running";
import { isActor, pf2e, PF2E_SYSTEMS } from "../access";
import type { Pf2eActor } from "../system";
import type { Metrics } from "./system";

export const TREASURE_SETTING = "treasure";

/** The table follows the system's own switch, as its tracker does, whether or not our variant is on. */
export const xpRules = (): XpRules => ({ ...config().noLevel, noLevel: pf2e().settings.variants.pwol.enabled });

/** With neither variant on, the tracker is left as the system made it. */
export const correctsTracker = (): boolean => inForce("noLevel") || inForce("levelZero");

export const isFoe = ({ type }: Pf2eActor): boolean => /^(npc|character|hazard)$/.test(type);

export const asFoe = (actor: Pf2eActor): Foe => ({
  level: actor.level,
  simple: isActor(actor, "hazard") && !actor.isComplex,
});

/** Whether an actor's update can change who fights, or at what level. */
export const affectsRating = (changes: object): boolean =>
  /"(level|adjustment|alliance|isComplex|members)"/.test(JSON.stringify(changes));

/** The system keeps its choice of who takes part, and only its arithmetic is replaced. */
function correctMetrics(metrics: Metrics): Metrics {
  const { party, opposition } = metrics.participants;
  const { recipients } = metrics.award;
  const partyLevel = effectivePartyLevel(metrics.budget.partyLevel, config().levelZero);
  const { xp, threat, budget } = rate(opposition.filter(isFoe).map(asFoe), partyLevel, party.length, xpRules());
  return {
    ...metrics,
    threat,
    budget: { spent: xp, max: budget, partyLevel },
    // Members who are not in the fight share the award. The system rounds twice here, and can lose a point.
    award: { xp: awardFor(xp, recipients.length), recipients },
  };
}

/** The system rates an encounter only when the encounter itself changes. */
function rateAgain(): void {
  for (const combat of game.combats) combat.reset();
  void ui.combat?.render();
}

function addButton(_: unknown, tracker: HTMLElement): void {
  if (!game.user.isGM || tracker.querySelector(".vp-open-encounter")) return;
  const button = document.createElement("button");
  Object.assign(button, { type: "button", className: "vp-open-encounter", textContent: t("windows.encounter") });
  button.onclick = () => windows.open("encounter", undefined, {}).catch(notifyError);
  tracker.querySelector("header")?.append(button);
}

export const gmHost: Host = {
  systems: PF2E_SYSTEMS,
  install() {
    const tracker = new Feature("gm.tracker", correctsTracker);
    tracker.around("CONFIG.Combat.documentClass.prototype.analyze", (_, next: () => Metrics | null) => {
      const metrics = next();
      return metrics && correctMetrics(metrics);
    });
    tracker.on("updateActor", (_, changes: object) => void (affectsRating(changes) && rateAgain()));
    listen(CHANGED_HOOK, rateAgain);
    tracker.on("renderCombatTracker", addButton);
    registerSetting(TREASURE_SETTING);
  },
  load: () => import("./detail"),
};
