import { Collection } from "../collection";
import { CONFIG, type DocumentName } from "../config";
import { fail, whilePreparing } from "../failures";
import { game } from "../game";
import { type Data, deepClone, diffObject, fillDefaults, mergeObject } from "../objects";
import { encodeChanges } from "../operators";
import { randomID } from "../utils";
import type { Document } from "./document";

export interface Source {
  _id: string | null;
  name: string;
  flags: Record<string, Data | undefined>;
  [field: string]: unknown;
}

export interface Context {
  parent?: Document | null;
  pack?: string | null;
  /** The data is already a clean source, and is used as it is instead of being copied. */
  adopt?: boolean;
}

/**
 * A document's source, and the prepared data made from it.
 *
 * Preparation runs inside the constructor, so a subclass must `declare` its fields: an initialiser would run
 * afterwards and undo it.
 */
export abstract class DataModel {
  static documentName: DocumentName;
  /** The source field that holds each kind of embedded document. */
  static embedded: Partial<Record<DocumentName, string>> = {};
  static defaults: Data = {};

  declare ["constructor"]: typeof DataModel;
  declare _source: Source;
  declare parent: Document | null;
  declare pack: string | null;
  declare name: string;
  declare flags: Record<string, Data | undefined>;
  abstract readonly uuid: string;

  constructor(data: object = {}, { parent = null, pack = null, adopt = false }: Context = {}) {
    Object.defineProperties(this, { parent: { value: parent }, pack: { value: pack ?? parent?.pack ?? null } });
    const source = this._initializeSource((adopt ? data : deepClone(data)) as Source);
    Object.defineProperty(this, "_source", { value: source, writable: true });
    for (const field of Object.values(this.constructor.embedded)) Reflect.set(this, field, new Collection());
    this._initialize({ prepare: !(adopt && parent?.constructor.embedded[this.documentName]) });
  }

  get documentName(): DocumentName {
    return this.constructor.documentName;
  }

  /** Null on a temporary document, though typed as the string that it nearly always is. */
  get id(): string {
    return this._source._id as string;
  }

  /** Completes source data in place. A system adds its schema's defaults here, with `fillDefaults`. */
  _initializeSource(source: Source): Source {
    fillDefaults(source, { _id: null, flags: {}, ...this.constructor.defaults });
    for (const field of Object.values(this.constructor.embedded)) source[field] ??= [];
    return source;
  }

  /** Restores source values, then prepares. An embedded document is prepared by its parent instead. */
  _initialize({ prepare = true }: { prepare?: boolean } = {}): void {
    const { embedded } = this.constructor;
    const embeddedFields: string[] = Object.values(embedded);
    for (const field of Object.keys(this._source)) {
      if (!embeddedFields.includes(field)) Reflect.set(this, field, deepClone(this._source[field]));
    }
    for (const name of Object.keys(embedded) as DocumentName[]) this._initializeEmbedded(name);
    if (prepare && game._documentsReady) this._safePrepareData();
  }

  _initializeEmbedded(name: DocumentName): void {
    const collection = this.getEmbeddedCollection(name);
    const previous = new Map(collection.entries());
    collection.clear();
    for (const source of this._embeddedSources(name)) {
      const id = (source._id ??= randomID());
      const kept = previous.get(id);
      if (kept) {
        if (kept._source !== source) kept._source = kept._initializeSource(source);
        kept._initialize({ prepare: false });
      }
      const context = { parent: this as DataModel as Document, adopt: true };
      collection.set(id, kept ?? new CONFIG[name].documentClass(source, context));
    }
  }

  _embeddedSources(name: DocumentName): Source[] {
    return this._source[this.constructor.embedded[name] ?? ""] as Source[];
  }

  getEmbeddedCollection(name: string): Collection<Document> {
    const collection: unknown = Reflect.get(this, this.constructor.embedded[name as DocumentName] ?? name);
    if (collection instanceof Collection) return collection;
    throw new Error(`${name} is not embedded in ${this.documentName}`);
  }

  getEmbeddedDocument(name: string, id: string): Document | undefined {
    return name in this.constructor.embedded ? this.getEmbeddedCollection(name).get(id) : undefined;
  }

  reset(): void {
    if (!game._documentsReady) fail(`${this.uuid} was reset before documents were ready, which skips its preparation`);
    this._initialize();
  }

  _safePrepareData(): void {
    whilePreparing(this);
  }

  prepareData(): void {
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const name of Object.keys(this.constructor.embedded)) {
      for (const document of this.getEmbeddedCollection(name)) document._safePrepareData();
    }
  }

  prepareDerivedData(): void {}

  /** Changes the source in memory only, and returns what changed. */
  updateSource(changes: object = {}, { recursive = true }: { recursive?: boolean } = {}): Data {
    const encoded = encodeChanges(changes);
    const difference = diffObject(this._source, encoded);
    this._applyChanges(encoded, recursive);
    this._initialize();
    return difference;
  }

  /** Objects merge and arrays are replaced, except that embedded documents merge by id. */
  _applyChanges(changes: Data, recursive: boolean): void {
    const own = { ...changes };
    for (const [name, field] of Object.entries(this.constructor.embedded)) {
      const updates = own[field];
      if (!recursive || !Array.isArray(updates)) continue;
      Reflect.deleteProperty(own, field);
      for (const update of updates as Source[]) {
        const existing = this.getEmbeddedCollection(name).get(update._id);
        if (existing) existing._applyChanges(update, true);
        else this._embeddedSources(name as DocumentName).push(deepClone(update));
      }
    }
    mergeObject(this._source, own, { recursive, performDeletions: true });
    this._initializeSource(this._source);
  }

  /** A copy of the source or, given `false`, of the same fields as prepared. */
  toObject(source = true): this["_source"] {
    const copy = deepClone(this._source);
    if (source) return copy;
    for (const field of Object.keys(copy)) {
      const value: unknown = Reflect.get(this, field);
      if (value instanceof Collection) copy[field] = value.map((child: DataModel) => child.toObject(false));
      else if (!(value instanceof DataModel)) copy[field] = deepClone(value);
    }
    return copy;
  }

  toJSON(): Source {
    return this.toObject();
  }
}
