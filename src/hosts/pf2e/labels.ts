import type { HostActor } from "../../foundry/documents";
import { t } from "../../foundry/i18n";
import { RANKS } from "../../rules/pf2e/ranks";
import { pf2eConfig } from "./access";

export function nameFromSlug(slug: string): string {
  return slug.replaceAll("-", " ").replace(/\b\w/g, (letter) => letter.toUpperCase());
}

/** The name that one of the system's tables gives a key. The key may be anything that a player has stored. */
export function systemName(
  table: Record<string, string | { label: string } | undefined>,
  key: string,
): string | undefined {
  const entry = Object.hasOwn(table, key) ? table[key] : undefined;
  return entry && game.i18n.localize(typeof entry === "string" ? entry : entry.label);
}

/** For a skill's key, or the id of one of the actor's Lores. */
export function skillName(skill: string, actor?: HostActor): string | undefined {
  return systemName(pf2eConfig().skills, skill) ?? actor?.items.get(skill)?.name;
}

export function attributeLabel(attribute: unknown): string {
  return systemName(pf2eConfig().abilities, String(attribute)) ?? String(attribute);
}

export function rankLabel(rank: number | null | undefined): string {
  return t(`ranks.${RANKS[rank ?? 0]}`);
}
