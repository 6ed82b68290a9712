/** A button marked `data-once` ignores the second half of a double click, however quickly the first was saved. */
export function ignoreDoubleClicks(root: HTMLElement): void {
  const swallow = (event: MouseEvent): void => {
    if (event.detail > 1 && (event.target as Element).closest("[data-once]")) event.stopImmediatePropagation();
  };
  root.addEventListener("click", swallow, { capture: true });
}
