import { listen } from "../../foundry/hooks";

/** One of the system's own windows. */
export interface SystemWindow {
  readonly id: string;
  readonly element: HTMLElement;
  readonly rendered: boolean;
  setPosition(): unknown;
}

/** A new element. Strings among the children stay text. */
export function node<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** Svelte still updates the system's nodes, so they are hidden and never removed. */
export function conceal(element: Element, concealed = true): void {
  element.classList.toggle("vp-concealed", concealed);
}

export function whenClosed(app: SystemWindow, task: () => void): void {
  const stop = listen("closeApplicationV2", (closed: SystemWindow) => {
    if (closed !== app) return;
    stop();
    task();
  });
}

/** Runs a task now and whenever Svelte changes the window, which it does without any hook. */
export function keepUp(app: SystemWindow, task: () => unknown, changes: MutationObserverInit = {}): void {
  const observer = new MutationObserver(() => task());
  observer.observe(app.element, { childList: true, subtree: true, ...changes });
  whenClosed(app, () => observer.disconnect());
  task();
}

/** Svelte takes "−1" and "+2" from `Intl`, with a typographic minus. */
export function shownNumber(element: Element | null): number {
  return Number(element?.textContent.replace("−", "-"));
}
