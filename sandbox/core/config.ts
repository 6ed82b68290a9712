import { generation } from "./address";
import type { Document, DocumentClass } from "./documents/document";

/** What a document needs from a window that shows it. */
export interface Renderable {
  render(force?: boolean): unknown;
  close(): unknown;
}

/** An ActorSheetV2 takes `{ document }`; a V1 ActorSheet takes the document itself. */
export type SheetFactory = (document: never) => Renderable;

export interface DocumentConfig {
  documentClass: DocumentClass;
  /** Sheets by document type; `base` serves every other type. */
  sheets: Record<string, SheetFactory>;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher(match: RegExpMatchArray, options: object): Promise<HTMLElement | null> | HTMLElement | null;
  replaceParent?: boolean;
  onRender?(element: HTMLElement): void;
}

const DOCUMENT_NAMES = [
  "Actor",
  "ChatMessage",
  "Combat",
  "Combatant",
  "Folder",
  "Item",
  "JournalEntry",
  "JournalEntryPage",
  "Macro",
  "RollTable",
  "Scene",
  "Setting",
  "TableResult",
  "Token",
  "User",
] as const;

export type DocumentName = (typeof DOCUMENT_NAMES)[number];

// Each `documentClass` is filled in by `installGlobals`, since the classes themselves import this file.
const documents = Object.fromEntries(DOCUMENT_NAMES.map((name) => [name, { sheets: {} }])) as Record<
  DocumentName,
  DocumentConfig
>;

const labelled = (modes: string[]): Record<string, { label: string }> =>
  Object.fromEntries(modes.map((mode) => [mode, { label: mode }]));

export const CONFIG = {
  ...documents,
  Dice: generation < 14 ? { rollModes: labelled(["publicroll", "gmroll", "blindroll", "selfroll"]) } : {},
  TextEditor: { enrichers: [] as Enricher[] },
  ux: {} as { TextEditor?: object },
  queries: {},
  debug: { hooks: false },
};

if (generation >= 14) Object.assign(CONFIG.ChatMessage, { modes: labelled(["public", "gm", "blind", "self", "ic"]) });

export const CONST = {
  DOCUMENT_OWNERSHIP_LEVELS: { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 },
  USER_ROLES: { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 },
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
} as const;

/** Says how to make the sheet of these document types, or of every type. */
export function registerSheet<D extends Document>(
  name: DocumentName,
  create: (document: D) => Renderable,
  types = ["base"],
): void {
  for (const type of types) CONFIG[name].sheets[type] = create;
}
