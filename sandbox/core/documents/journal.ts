import type { Collection } from "../collection";
import type { DocumentName } from "../config";
import { game, worldCollections } from "../game";
import { Document } from "./document";

const FILED = { name: "", folder: null, sort: 0, ownership: { default: 0 } };

export class JournalEntryPage extends Document {
  static override documentName: DocumentName = "JournalEntryPage";
  static override defaults = { name: "", type: "text", text: { content: "" }, sort: 0 };

  declare text: { content: string };
}

export class JournalEntry extends Document {
  static override documentName: DocumentName = "JournalEntry";
  static override embedded = { JournalEntryPage: "pages" };
  static override defaults = FILED;

  declare pages: Collection<JournalEntryPage>;
}

export class Macro extends Document {
  static override documentName: DocumentName = "Macro";
  static override defaults = { ...FILED, type: "script", command: "" };
}

export class Folder extends Document {
  static override documentName: DocumentName = "Folder";
  static override defaults = { name: "", type: "Actor", folder: null, sort: 0 };

  declare type: DocumentName;

  /** Nearest first. */
  get ancestors(): Folder[] {
    return this.folder instanceof Folder ? [this.folder, ...this.folder.ancestors] : [];
  }

  get contents(): Document[] {
    return worldCollections[this.type]?.filter((document) => document.folder === this) ?? [];
  }

  getSubfolders(recursive = false): Folder[] {
    return game.folders.filter((folder) => (recursive ? folder.ancestors.includes(this) : folder.folder === this));
  }
}
