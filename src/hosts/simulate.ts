import { config, withConfig } from "../foundry/config";
import type { Config } from "../rules/config";
import { foundValues } from "./native";
import { hosts } from "./running";
import { detailOf } from "./standing";

export type Simulator = <Result>(settings: Config, task: () => Result) => Result;

/** Runs synchronous tasks as if other settings were saved, the system's own switches included. It writes nothing. */
export async function loadSimulator(): Promise<Simulator> {
  const switches = await Promise.all(hosts.map(async (host) => ({ host, native: (await detailOf(host)).native })));
  return (settings, task) => {
    const restores = switches.flatMap(({ host: { variant }, native }) => {
      if (!variant || !native || settings[variant] === config()[variant]) return [];
      return native.simulate(settings[variant].state === "off" ? foundValues(variant) : native.wanted(settings));
    });
    try {
      return withConfig(settings, task);
    } finally {
      for (const restore of restores.reverse()) restore();
    }
  };
}
