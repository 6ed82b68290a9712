import { config } from "../../../foundry/config";
import type { Feature } from "../../../foundry/feature";
import { t } from "../../../foundry/i18n";
import { notifyError } from "../../../foundry/notify";
import { windows } from "../../port";
import { buildOf, nextStep } from "./party";
import type { LevelZeroActor } from "./training";

function windowButton(name: string, actor: LevelZeroActor): HTMLButtonElement {
  const button = document.createElement("button");
  button.type = "button";
  button.textContent = t(`levelZero.sheet.${name}`);
  button.addEventListener("click", () => void windows.open(name, actor).catch(notifyError));
  return button;
}

/** Explains a level 0 character's XP target, and offers the windows that the character has a use for. */
export function markSheet(feature: Feature, actor: LevelZeroActor, html: HTMLElement | ArrayLike<HTMLElement>): void {
  const root = "querySelector" in html ? html : html[0];
  // A limited viewer's sheet has none of the anchors.
  if (!root || !actor.isOwner) return;
  const target = feature.anchor(root, 'input[name="system.details.xp.max"]');
  target?.setAttribute("readonly", "");
  target?.setAttribute("title", t("levelZero.sheet.xp", { xp: config().levelZero.xpPerStage }));

  const step = nextStep(actor);
  const offered = [
    ...(buildOf(actor)?.apprentice?.benefit === "alchemist" ? ["dailyAlchemy"] : []),
    ...(step?.earned && step.next === "levelOne" ? ["graduation"] : []),
    ...(game.user.isGM ? ["levelZeroParty"] : []),
  ];
  root.querySelector(".vp-level-zero-bar")?.remove();
  if (offered.length === 0) return;
  const bar = document.createElement("div");
  bar.className = "vp-level-zero-bar";
  bar.append(...offered.map((name) => windowButton(name, actor)));
  (root.querySelector('.tab[data-tab="character"]') ?? feature.anchor(root, ".sheet-content"))?.prepend(bar);
}
