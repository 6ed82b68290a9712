import type { HostActor } from "../foundry/documents";
import type { VariantKey } from "../rules/config";

export interface EmbedOptions {
  readonly variant: VariantKey;
  /** Asks as if the actor had this level. Answers that lie dormant up to it are filled in. */
  readonly level?: number;
  onChange?(): void;
}

/** The level-up dialog's list of choices, inside a window of the system's own. */
export interface EmbeddedChoices {
  /** What still stands in the way of saving, in words; nothing when every owed choice is drafted. */
  readonly missing: string | undefined;
  /** Call it once the actor really has the level. */
  save(actor: HostActor): Promise<void>;
  /** Draws again, for another actor if one is given. */
  refresh(actor?: HostActor): Promise<void>;
  destroy(): void;
}

export interface WindowPort {
  /** `request` is handed to the window's constructor. */
  open(name: string, actor?: HostActor, request?: object): Promise<unknown>;
  embedChoices(container: HTMLElement, actor: HostActor, options: EmbedOptions): Promise<EmbeddedChoices>;
}

/** How hosts reach windows without importing them. `main` fills it in. */
export const windows = {} as WindowPort;
