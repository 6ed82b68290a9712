import DOMPurify from "dompurify";
import { DocumentSheetV2, escapeHTML, getProperty, ItemSheetV2, type JournalEntry, TextEditor } from "../core";

export class JournalEntrySheet extends DocumentSheetV2<JournalEntry> {
  static override DEFAULT_OPTIONS = {
    classes: ["journal-sheet"],
    position: { width: 620 },
    window: { icon: "fa-solid fa-book-open" },
  };

  override async _renderHTML(): Promise<string> {
    const pages = this.document.pages.map(async (page) => {
      const content = await TextEditor.implementation.enrichHTML(page.text.content, {
        relativeTo: page,
        secrets: page.isOwner,
      });
      return `<article class="journal-entry-page" data-page-id="${page.id}"><h2>${escapeHTML(page.name)}</h2>
        <section class="journal-page-content">${content}</section></article>`;
    });
    return `<div class="journal-entry-pages scrollable">${(await Promise.all(pages)).join("")}</div>`;
  }

  override _replaceHTML(html: string, content: HTMLElement): void {
    content.innerHTML = DOMPurify.sanitize(html);
  }
}

/** Shows the description of an item whose system has no sheet of its own. */
export class SimpleItemSheet extends ItemSheetV2 {
  static override DEFAULT_OPTIONS = { position: { width: 420 }, window: { icon: "fa-solid fa-suitcase" } };

  override async _renderHTML(): Promise<string> {
    const { item } = this;
    const description = ["description.value", "description"]
      .map((path) => getProperty(item.system, path))
      .find((value) => typeof value === "string");
    const content = await TextEditor.implementation.enrichHTML(description ?? "", { rollData: item.getRollData() });
    return `<p class="hint">${escapeHTML(item.type)}</p><div class="scrollable">${content}</div>`;
  }

  override _replaceHTML(html: string, content: HTMLElement): void {
    content.innerHTML = DOMPurify.sanitize(html);
  }
}
