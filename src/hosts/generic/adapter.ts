import { config } from "../../foundry/config";
import type { HostActor } from "../../foundry/documents";
import type { Entry } from "../../rules/progression/ledger";
import type { Text } from "../../rules/text";
import type { Grant, SystemClass } from "../../rules/twenty-sided/build";
import type { Mapping } from "../../rules/twenty-sided/settings";
import { dnd5eAdapter } from "../dnd5e/adapter";
import type { Keeper, Possession } from "../possession";

/** A ready mapping: what the module knows about one game system. Every other system needs none of it. */
export interface SystemAdapter {
  readonly mapping: Partial<Mapping>;
  /** The system's own bonus at Levels 0 to 20, which the GM may adopt as the Skill Bonus. */
  readonly proficiency: readonly number[];
  readonly keepers: Readonly<Record<string, Keeper>>;
  classes(actor: HostActor): SystemClass[];
  party(): readonly HostActor[] | undefined;
  changeLevel(actor: HostActor, classId: string, by: 1 | -1): Promise<void>;
  /** While this is true, nothing may be given to the actor. */
  isAdvancing(actor: HostActor): boolean;
  gemSource(gem: { name: string; grade: number }, description?: string): object;
  featSource(name: string, description?: string): object;
  /** The level that a feat's item data names as its prerequisite. */
  levelNeeded(source: object): number;
  linkedPossession(about: Omit<Possession, "keeper" | "prepare">, findSource: () => Promise<object>): Possession;
  heroicPossession(actor: HostActor, grant: Extract<Grant, { kind: "heroic" }>, entry: Entry): Possession | undefined;
  heroicWarnings(actor: HostActor): Text[];
}

export function availableAdapter(): SystemAdapter | undefined {
  return game.system.id === "dnd5e" ? dnd5eAdapter : undefined;
}

export function systemAdapter(mapping: Mapping = config().twentySided.mapping): SystemAdapter | undefined {
  return mapping.preset ? availableAdapter() : undefined;
}
