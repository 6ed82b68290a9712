import { escapeHTML, game } from "../core";
import type { SettingOptions } from "../core/settings";
import { SidebarTab } from "./sidebar-tab";

const text = (key = ""): string => escapeHTML(game.i18n.localize(key));

function control(id: string, { type, choices }: SettingOptions, value: unknown): string {
  if (type === Boolean) return `<input type="checkbox" name="${id}"${value ? " checked" : ""}>`;
  if (!choices)
    return `<input type="${type === Number ? "number" : "text"}" name="${id}" value="${escapeHTML(value)}">`;
  const options = Object.entries(choices).map(
    ([key, label]) =>
      `<option value="${escapeHTML(key)}"${key === String(value) ? " selected" : ""}>${text(label)}</option>`,
  );
  return `<select name="${id}">${options.join("")}</select>`;
}

/** The registered menus, and the settings that ask to be shown. */
export class Settings extends SidebarTab {
  static override DEFAULT_OPTIONS = {
    id: "settings",
    actions: {
      openSubmenu(_event: Event, { dataset }: HTMLElement) {
        const menu = game.settings.menus.get(dataset.key ?? "");
        return menu && new menu.type().render(true);
      },
    },
  };

  override async _renderHTML(): Promise<string> {
    const { isGM } = game.user;
    const menus = [...game.settings.menus]
      .filter(([, { restricted }]) => isGM || !restricted)
      .map(
        ([id, { label, hint, icon = "" }]) =>
          `<button type="button" data-action="openSubmenu" data-key="${id}"><i class="${icon}" inert></i>${text(label)}</button><p class="hint">${text(hint)}</p>`,
      );
    const settings = [...game.settings.settings]
      .filter(([, { config, scope }]) => config && (isGM || scope !== "world"))
      .map(
        ([id, setting]) =>
          `<label>${text(setting.name)} ${control(id, setting, game.settings.get(setting.namespace, setting.key))}</label>`,
      );
    const heading = settings.length > 0 ? `<h2>Other settings, the system's own included</h2>` : "";
    return [...menus, heading, ...settings].join("") || `<p class="hint">There are no settings for this user.</p>`;
  }

  override _onFirstRender(): void {
    this.element.addEventListener("change", ({ target }) => {
      const { name, value, checked } = target as HTMLInputElement;
      const setting = game.settings.settings.get(name);
      if (setting) void game.settings.set(setting.namespace, setting.key, setting.type === Boolean ? checked : value);
    });
  }
}
