import { type Document, escapeHTML, Hooks } from "../core";

export function region(selector: string): HTMLElement {
  const element = document.querySelector<HTMLElement>(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return element;
}

export function icon(name: string): string {
  return `<i class="fa-solid fa-${name}" inert></i>`;
}

/** A list row that opens a document's sheet, and can be dragged. */
export function entryRow({ uuid, name }: Pick<Document, "uuid" | "name">, symbol: string, note = ""): string {
  return `<li class="directory-item" draggable="true" data-uuid="${uuid}">
    <button type="button" class="entry-name" data-link data-uuid="${uuid}">${icon(symbol)}<span>${escapeHTML(name)}</span><small>${escapeHTML(note)}</small></button></li>`;
}

export function onAnyWrite(names: string[], listener: () => unknown): void {
  for (const name of names) for (const action of ["create", "update", "delete"]) Hooks.on(action + name, listener);
}
