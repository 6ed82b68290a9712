import { type ChatMessage, createQueue, fail, game, Hooks, ui } from "../core";
import { region } from "./markup";

const BACKLOG = 50;
const enqueue = createQueue();

function show(message: ChatMessage): Promise<void> {
  return enqueue(async () => {
    const log = region(".chat-log");
    const shown = log.querySelector(`[data-message-id="${message.id}"]`);
    if (!message.visible || !game.messages.has(message.id)) return shown?.remove();
    const element = await message.renderHTML();
    if (shown) return shown.replaceWith(element);
    log.append(element);
    log.scrollTop = log.scrollHeight;
  }).catch((error: unknown) => fail("A chat message failed to render", error));
}

export async function renderChat(): Promise<void> {
  const render = () => Promise.all(game.messages.contents.slice(-BACKLOG).map(show));
  for (const action of ["create", "update", "delete"]) Hooks.on(`${action}ChatMessage`, show);
  Object.assign(ui.chat, { render, updateMessage: show });
  await render();
}
