/** The further members of the pf2e system that Proficiency without Level touches; see system.contract.ts. */
import type { Character, Modifier, ModifierData, Npc, Pf2eActor, Pf2eItem, RuleElement } from "../system";

/** A world document that can sit in a folder, or the folder itself. */
export interface Filed {
  readonly _source: { readonly flags?: object };
  readonly folder?: Filed | null;
}

interface Stored extends Filed {
  readonly pack: string | null;
  testUserPermission(user: unknown, level: "OBSERVER"): boolean;
}

export interface AnyActor extends Pf2eActor, Stored {
  readonly baseLevel?: number;
  readonly isElite?: boolean;
  readonly isWeak?: boolean;
}

export type ModifierClass = new (
  data: ModifierData,
) => Modifier & { clone(changes?: Partial<ModifierData>, options?: object): Modifier };

export interface SpellcastingEntry extends Pf2eItem {
  system: { spelldc: { value: number; dc: number } };
}

export interface StatBlockNpc extends Npc, Stored {
  readonly itemTypes: Npc["itemTypes"] & { spellcastingEntry: SpellcastingEntry[] };
  readonly _source: Filed["_source"] & { system: { skills?: Record<string, { base?: number | null } | undefined> } };
  system: { attributes: { classDC: { value: number } }; spellcasting?: { rituals?: { dc: number } } };
}

export interface StatBlockHazard extends Pf2eActor, Stored {
  readonly _source: Filed["_source"] & {
    system: { attributes: { ac: { value: number | null }; stealth: { value: number | null } } };
  };
}

export interface Vehicle extends Pf2eActor, Stored {
  system: { attributes: { collisionDC?: { value: number | null } } };
}

export interface LevelledItem extends Pf2eItem {
  readonly _source: Pf2eItem["_source"] & { system: { level?: { value: number } } };
  system: { level?: { value: number }; fromSpell?: boolean };
}

export interface Affliction extends Pf2eItem {
  system: { level: { value: number }; save: { value: number } };
}

export interface Weapon extends Pf2eItem {
  system: { runes: { property: string[] } };
}

/** A rule element with the fields of those kinds that can hold a level. */
export interface Rule extends RuleElement {
  readonly item: LevelledItem;
  predicate: unknown[];
  value?: unknown;
  type?: string;
  selector?: string | string[];
  selectors?: string[];
  mode?: string;
  hideIfDisabled?: boolean;
  path?: string;
  extends?: string | null;
  overrides?: FormOverrides;
}

export interface Shapeshifter extends Character, Stored {
  armorClass: { value: number; modifiers: Modifier[] } | null;
}

export interface FormNumber {
  /** A Strike's weapon category. */
  category?: string;
  modifier?: unknown;
}

export interface FormOverrides {
  armorClass?: FormNumber;
  skills?: Record<string, FormNumber>;
  strikes?: Record<string, FormNumber>;
}

export interface RollData {
  actor?: AnyActor | null;
  item?: LevelledItem | null;
  /** Our own mark on the roll data of a chat message. */
  vpChat?: boolean;
}

export interface EnrichOptions {
  rollData?: RollData | (() => RollData);
  relativeTo?: { readonly documentName: string } | null;
}

export interface CheckContext {
  actor?: Pf2eActor | null;
  dc?: { value: number; label?: string } | null;
  options?: Iterable<string>;
  notes?: object[];
}

/** More of `game.pf2e`. */
export interface TextTools {
  TextEditor: { enrichHTML(html: string, options: object): Promise<string> };
}
