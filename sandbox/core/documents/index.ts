import { CONFIG } from "../config";
import { Actor, Item } from "./actor";
import { ChatMessage } from "./chat-message";
import { Combat, Combatant } from "./combat";
import { Folder, JournalEntry, JournalEntryPage, Macro } from "./journal";
import { RollTable, TableResult } from "./roll-table";
import { Scene, TokenDocument } from "./scene";
import { Setting } from "./setting";
import { User } from "./user";

/** Core's document classes, under their global names. */
export const documents = {
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  RollTable,
  Scene,
  Setting,
  TableResult,
  TokenDocument,
  User,
};

for (const documentClass of Object.values(documents)) CONFIG[documentClass.documentName].documentClass = documentClass;

export {
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  RollTable,
  Scene,
  TokenDocument,
  User,
};
export type { TypedSource } from "./actor";
export type { Context, Source } from "./data-model";
export { Document, type DocumentClass, type WriteOptions } from "./document";
