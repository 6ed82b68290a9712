/** The members of the Nimble system that tier preparation touches. */
import type { HostActor } from "../../foundry/documents";

export interface NimbleSkill {
  /** Stored. Never change it in prepared data: level-up reads the prepared value and writes it back. */
  readonly points: number;
  /** The stored bonus plus `skillBonus` rules. */
  readonly bonus: number;
  mod: number;
}

export interface NimbleRule {
  readonly type: string;
  readonly item: { readonly id: string | null };
}

export interface NimbleItemSource {
  readonly _id: string;
  readonly type: string;
  readonly name: string;
  readonly system: { readonly rules?: readonly { readonly id?: string; readonly type?: string }[] };
  readonly _stats?: { readonly compendiumSource?: string | null };
}

export interface HeroSource {
  readonly items: readonly NimbleItemSource[];
  readonly system: {
    readonly classData: { readonly levels: readonly string[] };
    readonly skills: Readonly<Record<string, { readonly points: number }>>;
    /** Level-down takes back the points that an entry lists. */
    readonly levelUpHistory: readonly { readonly skillIncreases?: Readonly<Record<string, number>> }[];
  };
}

interface HeroMembers {
  readonly _source: HeroSource;
  testUserPermission(user: unknown, level: "OWNER" | "OBSERVER" | "LIMITED"): boolean;
  readonly system: {
    readonly abilities: Readonly<Record<string, { readonly mod: number }>>;
    readonly skills: Readonly<Record<string, NimbleSkill>>;
  };
}

/** An actor of type `character`, the only type that has skills. */
export type Hero = HostActor & HeroMembers;

export interface NimbleConfig {
  /** Translated names, by key. */
  readonly skills: Readonly<Record<string, string>>;
  readonly abilityScores: Readonly<Record<string, string>>;
  readonly defaultSkillAbilities: Readonly<Record<string, string>>;
}

/** The class of `CONFIG.Actor.documentClass` is the base class, whose preparation runs too early. */
export const HERO_PROTOTYPE = "CONFIG.NIMBLE.Actor.documentClasses.character.prototype";

/** Read it afresh each time: the system replaces the object with a translated copy after `init`. */
export const nimbleConfig = (): NimbleConfig => Reflect.get(CONFIG, "NIMBLE") as NimbleConfig;

export const isHero = (actor: { readonly type: string } | null | undefined): actor is Hero =>
  actor?.type === "character";
