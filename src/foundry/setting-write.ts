import { isRecord } from "../rules/json";
import { FORMAT_VERSION, newerVersion } from "../rules/progression/ledger";
import { refuse } from "../rules/text";
import { inTurn } from "./queue";
import { storedSetting, storeSetting } from "./settings";
import { requireGm } from "./world";

/** What a world setting holds, ready to be extended and stored again. Refuses one that a later release wrote. */
export function writableSetting(key: string): Record<string, unknown> {
  const stored = storedSetting(key);
  const version = newerVersion(stored);
  if (version) refuse("settings.newer", { version });
  return { ...(isRecord(stored) ? stored : { damaged: stored }), version: FORMAT_VERSION };
}

/** GM only. Members that `change` leaves out stay as they are stored, readable or not; `undefined` stores nothing. */
export function changeSetting(
  key: string,
  change: (stored: Record<string, unknown>) => object | undefined | Promise<object | undefined>,
): Promise<void> {
  return inTurn(key, async () => {
    requireGm();
    const stored = writableSetting(key);
    const changed = await change(stored);
    if (changed) await storeSetting(key, { ...stored, ...changed });
  });
}
