import { rulesNotice } from "../foundry/config";
import { listen } from "../foundry/hooks";
import { t } from "../foundry/i18n";
import { CHANGED_HOOK, MODULE_ID, renderTemplate } from "../foundry/module";
import { notifyError } from "../foundry/notify";
import { storedSetting, storeSetting } from "../foundry/settings";
import { checkedVersions, runningVersions } from "../foundry/versions";
import { inForce, runnableVariants } from "../hosts/running";

/** The user's own setting: the id of the last notice that they were shown. */
export const SEEN_SETTING = "seen";

/** Shared with the window of that name, so that only one of the two is ever open. */
const NOTICE_ID = "vp-tableRules";

/** Shows the table's rules on joining and after a change, to everyone but the GM who made it. */
export function tellRulesOnce(): void {
  let seen = (storedSetting(SEEN_SETTING) as { id?: string } | null)?.id;
  async function tell(): Promise<void> {
    const { id, by, summary } = rulesNotice();
    if (!summary || id === seen || by === game.user.id) return;
    seen = id;
    const content = await renderTemplate("rules-summary", summary);
    await foundry.applications.instances.get(NOTICE_ID)?.close();
    void foundry.applications.api.DialogV2.prompt({
      id: NOTICE_ID,
      classes: [MODULE_ID, "vp-notice"],
      window: { title: t("windows.tableRules") },
      // It opens unasked, so it keeps to the side of whatever the player is doing.
      position: { width: 380, left: 16, top: 72 },
      content,
      ok: { label: t("tableRules.dismiss") },
    });
    await storeSetting(SEEN_SETTING, { id });
  }
  const tellSafely = (): void => void tell().catch(notifyError);
  listen(CHANGED_HOOK, tellSafely);
  tellSafely();
}

/** Runs the self-check, unless it has already run under these versions. */
export function checkIfDue(): void {
  if (!game.user.isActiveGM || checkedVersions() === runningVersions() || !runnableVariants().some(inForce)) return;
  import("../actions/self-check").then(({ checkQuietly }) => checkQuietly()).catch(notifyError);
}

/** A world that is still loading has no time to spare, so the check waits for the GM's first click or key. */
export function checkOnceInUse(): void {
  const used = (name: string): Promise<unknown> =>
    new Promise((resolve) => document.addEventListener(name, resolve, { once: true, capture: true }));
  void Promise.race(["click", "keyup"].map(used)).then(checkIfDue);
}
