import { Refusal, type Label } from "../rules/text";
import { whenReady } from "./hooks";
import { escapeHtml, explain, say } from "./i18n";

/** Notifications are HTML, and our messages hold users' names. */
export function notify(kind: "info" | "warn" | "error", message: Label, permanent = false): void {
  ui.notifications?.[kind](escapeHtml(say(message)), { permanent });
}

export function notifyError(error: unknown): void {
  if (!(error instanceof Refusal)) console.error(error);
  notify("error", explain(error));
}

/** Safe during start-up and preparation: it waits for the interface. It stays until dismissed. */
export function warnGm(message: Label): void {
  void whenReady().then(() => game.user.isGM && notify("warn", message, true));
}
