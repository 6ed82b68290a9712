import type { HostActor } from "../../../foundry/documents";
import { MODULE_ID } from "../../../foundry/module";
import { inSlices } from "../../../foundry/slices";
import { refreshActors } from "../../refresh";
import { hostOf, inForce } from "../../running";
import type { HostFolder } from "./journals";
import type { Filed } from "./system";

interface Drawn {
  readonly apps: object;
  render(): unknown;
}

function redrawOpen(documents: Iterable<Drawn>): void {
  for (const document of documents) if (Object.keys(document.apps).length > 0) document.render();
}

/** An item's sheet shows converted text, and is not drawn again with its actor's. */
export function redrawItems(actor: HostActor): void {
  redrawOpen(actor.items as unknown as Iterable<Drawn>);
}

/** What shows converted numbers and is not a world actor. */
export async function redrawWorld(): Promise<void> {
  redrawOpen([...game.journal, ...game.items] as unknown as Drawn[]);
  // Sheets keep their header between drawings, and nothing decorates them while the variant is off.
  if (!inForce("noLevel")) for (const status of document.querySelectorAll(".vp-no-level-status")) status.remove();
  const loaded = [...game.packs].flatMap((pack) => (pack.documentName === "Actor" ? [...pack.values()] : []));
  await inSlices(loaded as unknown as HostActor[], (actor) => {
    actor.reset();
    actor.render();
  });
}

function isInside(document: Filed | null | undefined, folder: Filed): boolean {
  return !!document && (document === folder || isInside(document.folder, folder));
}

export async function refreshInside(folders: readonly Filed[]): Promise<void> {
  const host = hostOf("noLevel");
  if (host) await refreshActors([host], (actor) => folders.some((folder) => isInside(actor, folder)));
}

/** A folder's level or opt-out reaches everything inside it, none of which Foundry refreshes. */
export async function followFolder(folder: HostFolder, changes: { flags?: object; folder?: unknown }): Promise<void> {
  const isOurs = Object.keys(changes.flags ?? {}).some((scope) => scope.endsWith(MODULE_ID));
  if (!isOurs && !("folder" in changes)) return;
  if (folder.type === "JournalEntry") await redrawWorld();
  if (folder.type === "Actor") await refreshInside([folder]);
}
