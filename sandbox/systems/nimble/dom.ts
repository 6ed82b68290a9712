type Attributes = Record<string, string | ((event: Event) => void)>;

/** Builds an element from `tag.class.class`. A function among the attributes listens to the event of that name. */
export function el(selector: string, attributes: Attributes = {}, ...children: (Node | string)[]): HTMLElement {
  const [tag = "div", ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "string") element.setAttribute(name, value);
    else element.addEventListener(name, value);
  }
  element.append(...children);
  return element;
}

export const button = (label: string, click: () => unknown): HTMLElement =>
  el("button.nimble-button", { type: "button", click }, label);

export const heading = (title: string, ...extras: Node[]): HTMLElement =>
  el("header.nimble-section-header", {}, el("h3.nimble-heading", {}, title), ...extras);

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

/** As in Svelte, the page follows a change of state one microtask later, never during the click. */
export function afterEvent(change: () => void, redraw: () => void): () => void {
  return () => {
    change();
    queueMicrotask(redraw);
  };
}
