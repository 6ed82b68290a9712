import DOMPurify from "dompurify";
import { ChatMessage, fromUuid, game, instances, Roll, ui } from "../core";
import { region } from "./markup";

const TOOLTIP_DELAY_MS = 300;
let tooltipTimer: number | undefined;

function closest({ target }: Event, selector: string): HTMLElement | null {
  return target instanceof Element ? target.closest<HTMLElement>(selector) : null;
}

/** `data-tooltip` is localised and read as HTML; only `data-tooltip-text` is safe for users' text. */
function showTooltip(anchor: HTMLElement): void {
  const { tooltip: key, tooltipText, tooltipHtml } = anchor.dataset;
  const tooltip = region("#tooltip");
  if (tooltipText !== undefined) tooltip.textContent = tooltipText;
  else tooltip.innerHTML = DOMPurify.sanitize(tooltipHtml ?? game.i18n.localize(key || (anchor.ariaLabel ?? "")));
  tooltip.hidden = !anchor.isConnected || !tooltip.textContent;
  const { left, width, top, bottom } = anchor.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = tooltip;
  tooltip.style.left = `${Math.max(4, Math.min(left + (width - offsetWidth) / 2, innerWidth - offsetWidth - 4))}px`;
  tooltip.style.top = `${bottom + offsetHeight + 10 < innerHeight ? bottom + 6 : top - offsetHeight - 6}px`;
}

function onPointerOver(event: Event): void {
  clearTimeout(tooltipTimer);
  region("#tooltip").hidden = true;
  const anchor = closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
  if (anchor && event.type === "pointerover") tooltipTimer = window.setTimeout(showTooltip, TOOLTIP_DELAY_MS, anchor);
}

async function onClick(event: MouseEvent): Promise<void> {
  const formula = closest(event, "a.inline-roll")?.dataset.formula;
  if (formula) await new Roll(formula).toMessage({ speaker: ChatMessage.getSpeaker() });
  const linked = await fromUuid(closest(event, "[data-link]")?.dataset.uuid);
  if (linked?.visible) (linked.sheet ?? linked.parent?.sheet)?.render(true);
}

function onDragStart(event: DragEvent): void {
  const uuid = closest(event, ".directory-item, .content-link")?.dataset.uuid;
  if (uuid) event.dataTransfer?.setData("text/plain", JSON.stringify({ type: uuid.split(".").at(-2), uuid }));
}

/** Escape closes every window, as it does in Foundry. */
function onKeyDown({ key, defaultPrevented }: KeyboardEvent): void {
  if (key !== "Escape" || defaultPrevented || document.querySelector("dialog:modal")) return;
  const framed = [...instances.values()].filter(({ options }) => options.window.frame);
  for (const app of [...framed, ...Object.values(ui.windows)]) app.close();
}

export function listenToPage(): void {
  document.addEventListener("pointerover", onPointerOver);
  document.addEventListener("pointerdown", onPointerOver);
  document.addEventListener("click", onClick);
  document.addEventListener("dragstart", onDragStart);
  document.addEventListener("keydown", onKeyDown);
}
