import type { HostActor, HostItem } from "../../foundry/documents";

/** The members of dnd5e 5.3 that the module touches. */
export interface HitPointsAdvancement {
  readonly id: string;
  /** By class level. */
  readonly value: Readonly<Record<number, "max" | "avg" | number | undefined>>;
}

export interface ClassItem extends HostItem {
  readonly id: string;
  readonly system: { readonly levels: number; readonly hd: { readonly denomination: string } };
  readonly advancement: { readonly byType: { readonly HitPoints?: readonly HitPointsAdvancement[] } };
  updateAdvancement(id: string, changes: object): Promise<unknown>;
}

export interface Character extends HostActor {
  readonly classes: Readonly<Record<string, ClassItem>>;
  readonly items: HostActor["items"] & { find(test: (item: HostItem) => boolean): HostItem | undefined };
  readonly system: {
    readonly details: { readonly level: number };
    readonly attributes: { readonly hp: { readonly value: number; readonly max: number } };
  };
}

export interface AdvancementManager {
  readonly actor: Character;
  readonly steps: readonly unknown[];
  render(options: { force: true }): unknown;
}

interface ManagerClass {
  new (): AdvancementManager;
  forNewItem(actor: HostActor, itemData: object): AdvancementManager;
  forLevelChange(actor: HostActor, classId: string, delta: number): AdvancementManager;
}

declare const dnd5e: { applications: { advancement: { AdvancementManager: ManagerClass } } };

export const managerClass = (): ManagerClass => dnd5e.applications.advancement.AdvancementManager;

export const asCharacter = (actor: HostActor): Character => actor as Character;

export function classItems(actor: HostActor): ClassItem[] {
  return Object.values((actor as Partial<Character>).classes ?? {});
}

export function primaryParty(): readonly HostActor[] | undefined {
  const actors = game.actors as unknown as { party?: { system: { playerCharacters: HostActor[] } } | null };
  return actors.party?.system.playerCharacters;
}
