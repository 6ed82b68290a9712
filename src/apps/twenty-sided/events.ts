/** Calls back with the UUID of a document of this type that is dropped on the window, and the element under it. */
export function onDrop(root: HTMLElement, type: string, dropped: (uuid: string, target: Element) => void): void {
  root.addEventListener("dragover", (event) => event.preventDefault());
  root.addEventListener("drop", (event) => {
    const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as Record<string, unknown>;
    if (data.type !== type || typeof data.uuid !== "string") return;
    event.preventDefault();
    dropped(data.uuid, event.target as Element);
  });
}

/** A button marked `data-once` ignores the second half of a double click, however quickly the first was saved. */
export function ignoreDoubleClicks(root: HTMLElement): void {
  const swallow = (event: MouseEvent): void => {
    if (event.detail > 1 && (event.target as Element).closest("[data-once]")) event.stopImmediatePropagation();
  };
  root.addEventListener("click", swallow, { capture: true });
}
