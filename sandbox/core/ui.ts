import DOMPurify from "dompurify";
import type { Renderable } from "./config";
import { i18n } from "./i18n";
import { parseElement } from "./utils";

interface NotifyOptions {
  localize?: boolean;
  format?: object;
  permanent?: boolean;
  progress?: boolean;
  console?: boolean;
}

export interface Notification {
  id: number;
  type: string;
  message: string;
  pct: number;
  update(change: { message?: string; pct?: number }): void;
  remove(): void;
}

const LIFETIME_MS = 5000;

/** Every notification of this tab so far, oldest first. */
export const notificationLog: Notification[] = [];

/** A message is HTML, as in Foundry. */
function notify(text: string | Error, type = "info", options: NotifyOptions = {}): Notification {
  const element = parseElement(
    `<div class="notification ${type}${options.progress ? " progress" : ""}${options.permanent ? " permanent" : ""}"></div>`,
  );
  const notification: Notification = {
    id: notificationLog.length + 1,
    type,
    message: "",
    pct: 0,
    remove: () => element.remove(),
    update({ message = notification.message, pct = notification.pct }) {
      Object.assign(notification, { message, pct });
      element.innerHTML = DOMPurify.sanitize(message);
      element.style.setProperty("--pct", `${pct * 100}%`);
      if (pct >= 1) setTimeout(notification.remove, 500);
    },
  };
  const given = text instanceof Error ? text.message : text;
  notification.update({
    message: options.format ? i18n.format(given, options.format) : options.localize ? i18n.localize(given) : given,
  });
  element.addEventListener("click", notification.remove);
  document.querySelector("#notifications")?.append(element);
  if (!options.permanent && !options.progress) setTimeout(notification.remove, LIFETIME_MS);
  notificationLog.push(notification);
  return notification;
}

const notifier =
  (type: string) =>
  (message: string | Error, options?: NotifyOptions): Notification =>
    notify(message, type, options);
const notYetRendered: Renderable = { render() {}, close() {} };

export const ui = {
  notifications: {
    notify,
    info: notifier("info"),
    success: notifier("success"),
    warn: notifier("warning"),
    error: notifier("error"),
    remove: (notification: Notification): void => notification.remove(),
    clear: (): void => notificationLog.forEach((entry) => entry.remove()),
  },
  /** Open V1 windows by `appId`. V2 windows are in `foundry.applications.instances`. */
  windows: {} as Record<number, Renderable>,
  activeWindow: null as Renderable | null,
  actors: notYetRendered,
  chat: notYetRendered,
  combat: notYetRendered,
};
