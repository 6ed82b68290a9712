import { config } from "../foundry/config";
import type { VariantKey } from "../rules/config";
import type { Host } from "./host";

/** The hosts that this world's system can run. */
export const hosts: Host[] = [];

const byVariant: Partial<Record<VariantKey, Host>> = {};

export function installHosts(all: readonly Host[]): void {
  for (const host of all) {
    if (host.systems?.test(game.system.id) === false) continue;
    hosts.push(host);
    if (host.variant) byVariant[host.variant] = host;
  }
  for (const host of hosts) host.install();
}

export function hostOf(variant: VariantKey): Host | undefined {
  return byVariant[variant];
}

export function runnableVariants(): VariantKey[] {
  return Object.keys(byVariant) as VariantKey[];
}

/** On or on trial, in a system that can run it, and not suspended by the system's own switch. */
export function inForce(variant: VariantKey): boolean {
  const host = byVariant[variant];
  return !!host && config()[variant].state !== "off" && host.native?.isOn() !== false;
}

/** The world setting that keeps the system's own switches as they were found. It is never exported. */
export const NATIVE_SETTING = "nativeFound";
