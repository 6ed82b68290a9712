import { canvas, debounce, escapeHTML, Hooks, type TokenDocument } from "../core";
import { onAnyWrite, region } from "./markup";

const MOST_TOKENS = 60;

function tokenButton({ id, name, baseActor, object }: TokenDocument): string {
  return `<button type="button" class="token${baseActor?.hasPlayerOwner ? " friendly" : ""}" data-token-id="${id}" aria-pressed="${object.controlled}">
    <span class="disc" aria-hidden="true">${escapeHTML(name.charAt(0))}</span>${escapeHTML(name)}</button>`;
}

function draw(): void {
  const tokens = canvas.scene?.tokens.contents.slice(0, MOST_TOKENS) ?? [];
  region("#board").innerHTML = `<div class="tokens">${tokens.map(tokenButton).join("")}</div>
    <p class="hint">Click a token to select it, Shift-click for several, and double-click for its sheet. Drop an exported actor anywhere to import it.
    This page is a stand-in for Foundry VTT, not Foundry itself.</p>`;
}

function tokenAt({ target }: Event): TokenDocument["object"] | undefined {
  return canvas.tokens.get((target as Element).closest<HTMLElement>(".token")?.dataset.tokenId ?? "");
}

export function renderBoard(): void {
  draw();
  const board = region("#board");
  board.onclick = (event) => {
    const token = tokenAt(event);
    if (!token) canvas.tokens.releaseAll();
    else if (event.shiftKey && token.controlled) token.release();
    else token.control({ releaseOthers: !event.shiftKey });
  };
  board.ondblclick = (event) => {
    const actor = tokenAt(event)?.actor;
    if (actor?.visible) actor.sheet?.render(true);
  };
  Hooks.on("controlToken", ({ id }: { id: string }, controlled: boolean) => {
    board.querySelector(`[data-token-id="${id}"]`)?.setAttribute("aria-pressed", String(controlled));
  });
  Hooks.on("canvasReady", draw);
  onAnyWrite(["Scene", "Token"], debounce(draw, 20));
  Hooks.callAll("canvasReady", canvas);
}
