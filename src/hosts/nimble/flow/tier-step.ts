import { confirm } from "../../../foundry/confirm";
import { listen } from "../../../foundry/hooks";
import { t } from "../../../foundry/i18n";
import { CHANGED_HOOK } from "../../../foundry/module";
import { notifyError } from "../../../foundry/notify";
import { windows, type EmbeddedChoices } from "../../port";
import { inForce } from "../../running";
import { node, whenClosed, type SystemWindow } from "../page";
import type { Hero } from "../system";

/** The section that stands in for the system's skill-point step, and the place in it for our choices. */
export function tierStep(hint: string): { section: HTMLElement; container: HTMLElement } {
  const title = node("h3", "nimble-heading", t("nimbleFlow.heading"));
  title.dataset.headingVariant = "section";
  const container = node("div", "");
  const header = node("header", "nimble-section-header", title);
  return { section: node("section", "vp-tier-step", header, node("p", "vp-tier-hint", hint), container), container };
}

/** The choices arrive after the window was placed, and can push its Submit button off the screen. */
export function embedTiers(
  dialog: SystemWindow,
  container: HTMLElement,
  hero: Hero,
  level?: number,
): Promise<EmbeddedChoices> {
  const onChange = (): unknown => dialog.rendered && dialog.setPosition();
  return windows.embedChoices(container, hero, { variant: "tiers", level, onChange });
}

/** Runs `task` once if tiers stop being in force while the system's window is open. */
export function whenSwitchedOff(dialog: SystemWindow, task: () => unknown): void {
  const stop = listen(CHANGED_HOOK, () => {
    if (inForce("tiers")) return;
    stop();
    task();
  });
  whenClosed(dialog, stop);
}

/** An unspent tier is kept, so an unmade choice needs only a second thought. */
export async function mayGoOn(choices: EmbeddedChoices | undefined): Promise<boolean> {
  if (!choices?.missing) return true;
  return confirm(t("nimbleFlow.later.title"), [choices.missing, t("nimbleFlow.later.question")], { modal: true });
}

/** The level is already gained, so choices that cannot be saved are asked again in our own dialog. */
export async function saveOrAskAgain(choices: EmbeddedChoices, hero: Hero): Promise<void> {
  try {
    await choices.save(hero);
  } catch (error) {
    notifyError(error);
    await windows.open("levelUp", hero);
  }
}
