/** Calls back with the UUID of a document dropped on a window, and the element under it. `type` limits it to one kind. */
export function onDrop(root: HTMLElement, dropped: (uuid: string, target: Element) => void, type?: string): void {
  root.addEventListener("dragover", (event) => event.preventDefault());
  root.addEventListener("drop", (event) => {
    const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as Record<string, unknown>;
    if (!data.uuid || typeof data.uuid !== "string" || (type && data.type !== type)) return;
    event.preventDefault();
    dropped(data.uuid, event.target as Element);
  });
}
