import { Actor, escapeHTML, game, isPlainObject, readTextFromFile, ui } from "../core";

const MOST_MEGABYTES = 20;

async function importActorFile(file: File): Promise<void> {
  if (!game.user.can("ACTOR_CREATE")) throw new Error("this user may not create actors");
  if (file.size > MOST_MEGABYTES * 2 ** 20) throw new Error(`it is larger than ${MOST_MEGABYTES} MB`);
  const data: unknown = JSON.parse(await readTextFromFile(file));
  const isActor =
    isPlainObject(data) && typeof data.name === "string" && typeof data.type === "string" && Array.isArray(data.items);
  if (!isActor) throw new Error("it is not an exported actor");
  await Actor.create({ ...data, folder: null }, { renderSheet: true });
}

export async function importActorFiles(files: Iterable<File>): Promise<void> {
  for (const file of [...files]) {
    await importActorFile(file).catch((error: Error) =>
      ui.notifications.error(escapeHTML(`${file.name} was not imported: ${error.message}`)),
    );
  }
}

/** Imports files dropped on the page. A window handles its own drops. */
export function acceptActorFiles(): void {
  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  document.addEventListener("drop", (event) => {
    if (event.defaultPrevented) return;
    event.preventDefault();
    void importActorFiles(event.dataTransfer?.files ?? []);
  });
}
