import { worldKey } from "./address";
import { game } from "./game";
import { Hooks } from "./hooks";
import { randomID } from "./utils";

/* Each tab holds a lock that names its user. The browser frees it when the tab goes, however it goes. */

const PREFIX = `${worldKey}/online/`;
const watched = new Set<string>();

async function refresh(): Promise<void> {
  const { held = [] } = await navigator.locks.query();
  const tabs = held.flatMap(({ name, mode }) => (mode === "exclusive" && name?.startsWith(PREFIX) ? name : []));
  for (const tab of tabs.filter((name) => !watched.has(name))) {
    watched.add(tab);
    void navigator.locks.request(tab, { mode: "shared" }, refresh);
  }
  for (const user of game.users) {
    const active = tabs.some((tab) => tab.startsWith(PREFIX + user.id));
    if (active === user.active) continue;
    user.active = active;
    if (game.ready) Hooks.callAll("userConnected", user, active);
  }
}

export async function goOnline(): Promise<void> {
  const channel = new BroadcastChannel(PREFIX);
  channel.onmessage = refresh;
  await new Promise(
    (held) =>
      void navigator.locks.request(`${PREFIX}${game.userId}/${randomID()}`, () => new Promise(() => held(true))),
  );
  channel.postMessage("joined");
  await refresh();
}
