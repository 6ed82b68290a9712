import { lastChange } from "../foundry/config";
import { listen } from "../foundry/hooks";
import { CHANGED_HOOK } from "../foundry/module";
import { notifyError } from "../foundry/notify";
import { storedSetting } from "../foundry/settings";
import { checkedVersions, runningVersions } from "../foundry/versions";
import { inForce, runnableVariants } from "../hosts/running";

/** The user's own setting: the last change of rules that they were shown. */
export const SEEN_SETTING = "seen";

export interface Seen {
  readonly id?: string;
  readonly summary?: string;
}

export function lastSeen(): Seen {
  return storedSetting(SEEN_SETTING) ?? {};
}

/** Shows the table's rules on joining and after a change, to everyone but the GM who made it. */
export function tellRulesOnce(): void {
  const tell = (): void => {
    const { id, by } = lastChange();
    if (id === lastSeen().id || by === game.user.id) return;
    import("./table-rules/announce").then(({ announceRules }) => announceRules()).catch(notifyError);
  };
  listen(CHANGED_HOOK, tell);
  tell();
}

export function checkAfterUpdate(): void {
  if (!game.user.isActiveGM || checkedVersions() === runningVersions() || !runnableVariants().some(inForce)) return;
  import("../actions/self-check").then(({ checkQuietly }) => checkQuietly()).catch(notifyError);
}
