import type { HostActor } from "../foundry/documents";
import type { VariantKey } from "../rules/config";
import type { ModuleWindow, Opening } from "./window";

/** A window that `open` can open. Its title is at `VP.windows.<name>`. */
export interface WindowListing {
  readonly name: string;
  /** Font Awesome classes, from the free set. */
  readonly icon: string;
  /** It exists only in a system that can run this variant, and is offered beside that variant. */
  readonly variant?: VariantKey;
  readonly gmOnly?: boolean;
  /** It belongs to one actor, whom the user must own. Such a window is offered in the level-up dialog. */
  readonly forActor?: boolean;
  /** Whether a button for it is shown. By default, while its variant is in force. */
  isOffered?(actor?: HostActor): boolean;
  load(): Promise<{ default: new (opening: Opening) => ModuleWindow }>;
}
