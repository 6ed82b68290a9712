import type { Renderable } from "../config";
import { Hooks } from "../hooks";
import { ui } from "../ui";

export interface Position {
  left?: number;
  top?: number;
  width?: number | "auto";
  height?: number | "auto";
  zIndex?: number;
}

let topmost = 100;

export function raise(app: Renderable, element: HTMLElement): void {
  element.style.zIndex = String(++topmost);
  ui.activeWindow = app;
}

/** Sizes a window and keeps it on screen. Without coordinates it is centred; those it gets are kept in `position`. */
export function place(element: HTMLElement, position: Position): void {
  for (const side of ["width", "height"] as const) {
    element.style[side] = typeof position[side] === "number" ? `${position[side]}px` : "";
  }
  const free = { left: innerWidth - element.offsetWidth, top: innerHeight - element.offsetHeight };
  for (const edge of ["left", "top"] as const) {
    position[edge] = Math.round(Math.max(0, Math.min(position[edge] ?? free[edge] / 2, free[edge])));
    element.style[edge] = `${position[edge]}px`;
  }
}

export function makeDraggable(app: Renderable, element: HTMLElement, position: Position): void {
  element.addEventListener("pointerdown", () => raise(app, element));
  const header = element.querySelector<HTMLElement>(".window-header");
  header?.addEventListener("pointerdown", (down) => {
    if (down.target instanceof Element && down.target.closest("button, a")) return;
    const [dx, dy] = [down.clientX - element.offsetLeft, down.clientY - element.offsetTop];
    header.setPointerCapture(down.pointerId);
    header.onpointermove = ({ clientX, clientY }) =>
      place(element, Object.assign(position, { left: clientX - dx, top: clientY - dy }));
    header.onpointerup = () => (header.onpointermove = null);
  });
}

/** A window's classes, from its own up to `base`. */
export function classChain(app: object, base: object): (object & { name: string })[] {
  const chain = [];
  for (let current = app.constructor; ; current = Object.getPrototypeOf(current)) {
    chain.push(current);
    if (current === base) return chain;
  }
}

/** Calls the hook once for each class of the window, with `{}` replaced by that class's name. */
export function callClassHooks(app: object, base: object, hook: string, ...args: unknown[]): void {
  for (const { name } of classChain(app, base)) if (name) Hooks.callAll(hook.replace("{}", name), app, ...args);
}

/** Runs a redraw, and restores only what Foundry does: listed scroll positions, and focus by id or name. */
export function preservingState(root: HTMLElement, scrollable: string[], redraw: () => HTMLElement): void {
  const find = (within: HTMLElement, selector: string): Element | null =>
    selector ? within.querySelector(selector) : within;
  const focused = root.querySelector(":focus");
  const name = focused?.getAttribute("name");
  const focus = focused?.id ? `#${CSS.escape(focused.id)}` : name && `${focused?.tagName}[name="${CSS.escape(name)}"]`;
  const offsets = scrollable.map((selector) => find(root, selector)?.scrollTop);
  const redrawn = redraw();
  if (focus) redrawn.querySelector<HTMLElement>(focus)?.focus();
  scrollable.forEach((selector, index) => find(redrawn, selector)?.scrollTo({ top: offsets[index] }));
}
