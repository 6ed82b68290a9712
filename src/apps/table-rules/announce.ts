import { lastChange } from "../../foundry/config";
import { inTurn } from "../../foundry/queue";
import { storeSetting } from "../../foundry/settings";
import { windows } from "../../hosts/port";
import { lastSeen, SEEN_SETTING } from "../notices";
import { rulesSummary } from "./summary";

/** Opens the summary if it reads differently from the last one that this user was shown. */
export function announceRules(): Promise<void> {
  return inTurn(SEEN_SETTING, async () => {
    const { id } = lastChange();
    const seen = lastSeen();
    if (id === seen.id) return;
    const rules = rulesSummary();
    const summary = rules.variants.length > 0 || rules.notes ? JSON.stringify(rules) : "";
    if (summary !== (seen.summary ?? "")) await windows.open("tableRules");
    await storeSetting(SEEN_SETTING, { id, summary });
  });
}
