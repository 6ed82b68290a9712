import type { ActorTypes, ModifierData, Pf2eActor, Pf2eConfig, Pf2eGame, StoredActor } from "./system";

export const pf2e = (): Pf2eGame => Reflect.get(game, "pf2e") as Pf2eGame;

export const pf2eConfig = (): Pf2eConfig => Reflect.get(CONFIG, "PF2E") as Pf2eConfig;

/** The scope of the system's flags and settings: "pf2e" or "sf2e". */
export const systemId = (): string => game.system?.id ?? "pf2e";

export const systemFlags = (document: Pick<Pf2eActor, "flags">): Record<string, unknown> =>
  document.flags[systemId()] ?? {};

export function isActor<Given extends { type: string }, Type extends keyof ActorTypes>(
  actor: Given | null | undefined,
  type: Type,
): actor is Given & ActorTypes[Type] {
  return actor?.type === type;
}

/** Call before the actor builds its statistics. Each use gets a new modifier, as the system mutates what it is given. */
export function pushModifier(actor: Pf2eActor, domains: Iterable<string>, data: ModifierData): void {
  const create = () => new (pf2e().Modifier)(data);
  for (const domain of domains) (actor.synthetics.modifiers[domain] ??= []).push(create);
}

export const PF2E_SYSTEMS = /^(pf2e|sf2e)$/;

/** The global path under which a character's methods are wrapped. */
export const CHARACTER = "CONFIG.PF2E.Actor.documentClasses.character.prototype";

/**
 * A trait that a character's ancestry has or its class adds, as an animal companion's class adds "minion". Stored data
 * is read, because the question comes up while the actor's items are still being built.
 */
export const hasInnateTrait = (actor: Pf2eActor, trait: string): boolean =>
  (actor as Pf2eActor & StoredActor)._source.items.some((item) =>
    item.type === "class"
      ? item.system.rules.some(({ key, add }) => key === "ActorTraits" && Array.isArray(add) && add.includes(trait))
      : item.type === "ancestry" && item.system.traits?.value?.includes(trait),
  );
