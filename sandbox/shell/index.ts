import { escapeHTML, registerSheet } from "../core";
import { renderBoard } from "./board";
import { renderChat } from "./chat";
import { JournalEntrySheet, SimpleItemSheet } from "./core-sheets";
import { acceptActorFiles } from "./import";
import { listenToPage } from "./page-events";
import { renderSidebar } from "./sidebar";
import { renderTableBar } from "./table-bar";

registerSheet("JournalEntry", (document) => new JournalEntrySheet({ document }));
registerSheet("Item", (document) => new SimpleItemSheet({ document }));

export async function renderShell(): Promise<void> {
  renderTableBar();
  renderBoard();
  listenToPage();
  acceptActorFiles();
  await Promise.all([renderSidebar(), renderChat()]);
}

export function showFatalError(error: unknown): void {
  document.body.innerHTML = `<main id="fatal"><h1>The practice table could not start</h1><p>${escapeHTML(error)}</p></main>`;
}
