import { ApplicationV2 } from "../core";

/** A frameless panel whose `_renderHTML` gives markup. It takes the place of the page's element with its id. */
export class SidebarTab extends ApplicationV2 {
  static override DEFAULT_OPTIONS: object = { tag: "section", classes: ["sidebar-tab"], window: { frame: false } };

  override _replaceHTML(html: string, content: HTMLElement): void {
    content.innerHTML = html;
  }
}
