import { CONFIG, type Document, escapeHTML, game } from "../core";
import { importActorFiles } from "./import";
import { entryRow, icon } from "./markup";
import { SidebarTab } from "./sidebar-tab";

const MOST_ROWS = 100;

function list(rows: string[], total: number, empty: string): string {
  const note = total === 0 ? empty : total > rows.length ? `${total - rows.length} more are not listed.` : "";
  return `<ol class="directory-list">${rows.join("")}</ol>${note && `<p class="hint">${note}</p>`}`;
}

function directory(documents: Iterable<Document>, symbol: string, actions = ""): string {
  const visible = [...documents].filter((document) => document.visible);
  const rows = visible
    .slice(0, MOST_ROWS)
    .map((document) => entryRow(document, symbol, document.folder?.name ?? String(document._source.type ?? "")));
  return `<header class="directory-header"><div class="header-actions action-buttons flexrow">${actions}</div></header>
    ${list(rows, visible.length, "Nothing here yet.")}<footer class="directory-footer action-buttons"></footer>`;
}

export class ActorDirectory extends SidebarTab {
  static override DEFAULT_OPTIONS = {
    id: "actors",
    actions: {
      createEntry: () => CONFIG.Actor.documentClass.createDialog?.(),
      importActor() {
        const input = Object.assign(document.createElement("input"), { type: "file", accept: ".json", multiple: true });
        input.onchange = () => importActorFiles(input.files ?? []);
        input.click();
      },
    },
  };

  override async _renderHTML(): Promise<string> {
    const buttons = [
      CONFIG.Actor.documentClass.createDialog
        ? `<button type="button" data-action="createEntry">${icon("user-plus")} Create Actor</button>`
        : "",
      `<button type="button" data-action="importActor">${icon("file-import")} Import Actor</button>`,
    ];
    return directory(game.actors, "user", game.user.can("ACTOR_CREATE") ? buttons.join("") : "");
  }
}

export class ItemDirectory extends SidebarTab {
  static override DEFAULT_OPTIONS = { id: "items" };

  override async _renderHTML(): Promise<string> {
    return directory(game.items, "suitcase");
  }
}

export class JournalDirectory extends SidebarTab {
  static override DEFAULT_OPTIONS = { id: "journal" };

  override async _renderHTML(): Promise<string> {
    return directory(game.journal, "book-open");
  }
}

export class CompendiumDirectory extends SidebarTab {
  static override DEFAULT_OPTIONS = { id: "compendium" };

  override async _renderHTML(): Promise<string> {
    const packs = game.packs.map(({ title, index }) => {
      const rows = index.contents
        .slice(0, MOST_ROWS)
        .map(({ uuid, name }) => entryRow({ uuid: String(uuid), name: String(name) }, "book"));
      return `<details><summary>${escapeHTML(title)}</summary>${list(rows, index.size, "This compendium is empty.")}</details>`;
    });
    return packs.join("") || `<p class="hint">This system has no compendiums.</p>`;
  }
}
