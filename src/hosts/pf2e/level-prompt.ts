import type { HostActor } from "../../foundry/documents";
import { MODULE_ID } from "../../foundry/module";
import { range } from "../../rules/numbers";
import { levelChanged } from "../level-change";
import { moduleSetting } from "./other-modules";
import type { Character } from "./system";

const LEVELER = "pf2e-leveler";

/** PF2e Leveler opens a window of its own when it holds a plan for one of the new levels. */
function levelerWillPrompt(actor: Character, from: number): boolean {
  if (!game.modules.get(LEVELER)?.active || moduleSetting(LEVELER, "autoApplyOnLevelUp") === false) return false;
  const plan = actor.flags[LEVELER]?.plan as { levels?: Record<number, unknown> } | undefined;
  return range(from + 1, actor.level).some((level) => plan?.levels?.[level]);
}

export function promptLevel(actor: Character & HostActor, from: number, changes: { flags?: object }): Promise<void> {
  // A promotion of the whole party writes the level with its own entries, and must not open a window for each member.
  const isOurs = MODULE_ID in (changes.flags ?? {});
  return levelChanged(actor, from, { quiet: isOurs || levelerWillPrompt(actor, from) });
}
