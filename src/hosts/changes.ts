import { listen, whenReady } from "../foundry/hooks";
import { notifyError } from "../foundry/notify";
import type { Host } from "./host";
import { hosts } from "./running";

const stale = new Set<Host>();
let applied: Promise<unknown> = Promise.resolve();
let held: Promise<unknown> | undefined;

/** Refreshes the hosts' actors soon. Changes that arrive while a refresh is waiting share it. */
export function markStale(isStale: (host: Host) => boolean | undefined): void {
  const idle = stale.size === 0;
  for (const host of hosts.filter(isStale)) stale.add(host);
  if (!idle || stale.size === 0) return;
  applied = Promise.all([import("./refresh"), applied, held, whenReady()])
    .then(([{ applySettings }]) => {
      const due = [...stale];
      stale.clear();
      return applySettings(due);
    })
    .catch((error) => {
      stale.clear();
      notifyError(error);
    });
}

/** Runs several writes of settings with one refresh, and resolves once this client's actors show them. */
export async function asOneChange(writes: Promise<unknown>): Promise<void> {
  held = writes.catch(Boolean);
  await writes;
  await applied;
}

/** The system refreshes only some of its actors when one of its own switches changes. */
export function watchNativeSwitches(): void {
  for (const hook of ["createSetting", "updateSetting"]) {
    // Also while ours is off: the system's switch is put back after ours, and other clients may refresh in between.
    listen(hook, ({ key }: { key: string }) =>
      markStale(({ native }) => key.startsWith(`${game.system.id}.`) && native?.keys.test(key)),
    );
  }
}
