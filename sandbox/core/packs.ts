import { Collection } from "./collection";
import { CONFIG, type DocumentName } from "./config";
import type { Document } from "./documents/document";
import { game } from "./game";
import { type Data, deepClone, getProperty, setProperty } from "./objects";
import { randomID } from "./utils";

export interface PackData {
  /** `<package>.<name>`, such as `pf2e.feats-srd`. */
  collection: string;
  documentName: DocumentName;
  label?: string;
  documents: object[];
  folders?: object[];
}

const INDEXED = ["_id", "name", "img", "type", "folder", "sort"];

/** A read-only compendium. As in Foundry, its index has few fields until more are asked for. */
export class CompendiumCollection extends Collection<Document> {
  readonly collection: string;
  readonly documentName: DocumentName;
  readonly metadata: { id: string; name?: string; packageName?: string; label: string; type: string; system: string };
  readonly index = new Collection<Data>();
  readonly folders = new Collection<Document>();
  readonly locked = true;
  readonly visible = true;
  readonly #sources = new Map<string, object>();

  constructor({ collection, documentName, label = collection, documents, folders = [] }: PackData) {
    super();
    const [packageName, name] = collection.split(".");
    this.collection = collection;
    this.documentName = documentName;
    this.metadata = { id: collection, name, packageName, label, type: documentName, system: game.system.id };
    for (const data of documents) {
      const source = { _id: randomID(), ...data };
      this.#sources.set(source._id, source);
      this.index.set(source._id, { uuid: this.getUuid(source._id) });
    }
    for (const data of folders) {
      const folder = new CONFIG.Folder.documentClass({ type: documentName, ...data }, { pack: collection });
      this.folders.set(folder.id, folder);
    }
    this.#addToIndex(INDEXED);
  }

  get title(): string {
    return this.metadata.label;
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    this.#addToIndex(fields);
    return this.index;
  }

  async getDocument(id: string): Promise<Document | null> {
    const source = this.#sources.get(id);
    if (source && !this.has(id))
      this.set(id, new CONFIG[this.documentName].documentClass(source, { pack: this.collection }));
    return this.get(id) ?? null;
  }

  /** A query maps a path to its value, or `<path>__in` to a list of values. */
  async getDocuments(query: Data = {}): Promise<Document[]> {
    const matches = (source: object): boolean =>
      Object.entries(query).every(([key, wanted]) =>
        [wanted].flat().includes(getProperty(source, key.replace(/__in$/, ""))),
      );
    const ids = [...this.#sources].filter(([, source]) => matches(source)).map(([id]) => id);
    return (await Promise.all(ids.map((id) => this.getDocument(id)))).filter((document) => document !== null);
  }

  #addToIndex(fields: string[]): void {
    for (const [id, entry] of this.index.entries()) {
      for (const field of fields) {
        const value = getProperty(this.#sources.get(id), field);
        if (value !== undefined) setProperty(entry, field, deepClone(value));
      }
    }
  }
}

/** Adds a compendium to this tab, replacing any of the same name. */
export function addPack(data: PackData): void {
  game.packs.set(data.collection, new CompendiumCollection(data));
}
