import type { Collection } from "../collection";
import { CONFIG, CONST, type DocumentName, type Renderable } from "../config";
import { refuse } from "../failures";
import { game, worldCollections } from "../game";
import { type Data, getProperty, mergeObject } from "../objects";
import { deletion, encodeChanges } from "../operators";
import { escapeHTML } from "../utils";
import { type Context, DataModel } from "./data-model";
import { requestCreate, requestDelete, requestUpdate } from "./requests";
import type { User } from "./user";

export interface WriteOptions {
  parent?: Document | null;
  keepId?: boolean;
  diff?: boolean;
  recursive?: boolean;
  render?: boolean;
  renderSheet?: boolean;
  noHook?: boolean;
  [custom: string]: unknown;
}

export type Action = "create" | "update" | "delete";

/** Loose enough for a system's own subclass, or a proxy that picks one by type. */
export interface DocumentClass {
  new (data?: object, context?: Context): Document;
  create(data: object, options?: WriteOptions): Promise<Document | undefined>;
  createDocuments(data: object[], options?: WriteOptions): Promise<Document[]>;
  updateDocuments(updates: object[], options?: WriteOptions): Promise<Document[]>;
  deleteDocuments(ids: string[], options?: WriteOptions): Promise<Document[]>;
  createDialog?(): unknown;
}

const LEVELS = CONST.DOCUMENT_OWNERSHIP_LEVELS;
const windows = new WeakMap<Document, Record<string, Renderable>>();
const sheets = new WeakMap<Document, Renderable>();

function checkScope(scope: string): void {
  if (!["core", "world", game.system.id].includes(scope) && !game.modules.get(scope)?.active)
    refuse(`Flag scope "${scope}" is not valid or not currently active`);
}

/** A stored document: its identity, permissions, flags, writes and windows. */
export class Document extends DataModel {
  declare ownership?: Record<string, number>;

  static get implementation(): DocumentClass {
    return CONFIG[this.documentName].documentClass;
  }

  static async create(data: object, options: WriteOptions = {}): Promise<Document | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), options);
    return Array.isArray(data) ? (created as never) : created[0];
  }

  static createDocuments(data: object[], options: WriteOptions = {}): Promise<Document[]> {
    return requestCreate(this.documentName, data, options);
  }

  static updateDocuments(updates: object[], options: WriteOptions = {}): Promise<Document[]> {
    return requestUpdate(this.documentName, updates, options);
  }

  static deleteDocuments(ids: string[], options: WriteOptions = {}): Promise<Document[]> {
    return requestDelete(this.documentName, ids, options);
  }

  get uuid(): string {
    const prefix = this.parent ? `${this.parent.uuid}.` : this.pack ? `Compendium.${this.pack}.` : "";
    return `${prefix}${this.documentName}.${this.id}`;
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  get collection(): Collection<Document> | undefined {
    if (this.parent) return this.parent.getEmbeddedCollection(this.documentName);
    return this.pack ? game.packs.get(this.pack) : worldCollections[this.documentName];
  }

  get folder(): Document | null {
    const folders: Collection<Document> | undefined = this.pack ? game.packs.get(this.pack)?.folders : game.folders;
    return folders?.get(String(this._source.folder)) ?? null;
  }

  getUserLevel(user: User = game.user): number {
    if (this.parent) return this.parent.getUserLevel(user);
    if (this.pack) return LEVELS.OBSERVER;
    return this.ownership?.[user.id] ?? this.ownership?.default ?? LEVELS.NONE;
  }

  testUserPermission(user: User, permission: keyof typeof LEVELS | number, { exact = false } = {}): boolean {
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    const wanted = typeof permission === "number" ? permission : LEVELS[permission];
    return exact ? level === wanted : level >= wanted;
  }

  canUserModify(user: User, action: Action): boolean {
    if (user.isGM) return true;
    if (action === "create" && !this.isEmbedded) return user.can(`${this.documentName.toUpperCase()}_CREATE`);
    return (this.isEmbedded || action === "update") && this.testUserPermission(user, "OWNER");
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  getFlag(scope: string, key: string): unknown {
    checkScope(scope);
    return getProperty(this.flags[scope], key);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<this | undefined> {
    checkScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope: string, key: string): Promise<this | undefined> {
    checkScope(scope);
    const path = ["flags", scope, ...key.split(".")];
    return this.update(deletion(path.slice(0, -1).join("."), path.at(-1) ?? key));
  }

  /** A temporary copy. Unlike an update, `data` replaces a list of embedded documents whole. */
  clone(data: object = {}, { keepId = false, save = false } = {}): this {
    const source = mergeObject(this.toObject(), encodeChanges(data), { performDeletions: true });
    if (!keepId) source._id = null;
    const { documentClass } = CONFIG[this.documentName];
    if (save) return documentClass.create(source, { keepId, parent: this.parent }) as never;
    return new documentClass(source, { parent: this.parent, pack: this.pack }) as this;
  }

  async update(changes: object = {}, options: WriteOptions = {}): Promise<this | undefined> {
    this._checkStored();
    const updates = [{ ...changes, _id: this.id }];
    const [updated] = await CONFIG[this.documentName].documentClass.updateDocuments(updates, {
      ...options,
      parent: this.parent,
    });
    return updated as this | undefined;
  }

  async delete(options: WriteOptions = {}): Promise<this | undefined> {
    this._checkStored();
    const [deleted] = await CONFIG[this.documentName].documentClass.deleteDocuments([this.id], {
      ...options,
      parent: this.parent,
    });
    return deleted as this | undefined;
  }

  createEmbeddedDocuments(name: DocumentName, data: object[], options: WriteOptions = {}): Promise<Document[]> {
    return CONFIG[name].documentClass.createDocuments(data, { ...options, parent: this });
  }

  updateEmbeddedDocuments(name: DocumentName, updates: object[], options: WriteOptions = {}): Promise<Document[]> {
    return CONFIG[name].documentClass.updateDocuments(updates, { ...options, parent: this });
  }

  deleteEmbeddedDocuments(name: DocumentName, ids: string[], options: WriteOptions = {}): Promise<Document[]> {
    return CONFIG[name].documentClass.deleteDocuments(ids, { ...options, parent: this });
  }

  _checkStored(): void {
    if (this.pack || !this.id) refuse(`${this.uuid} is temporary or in a locked compendium, and cannot be written`);
  }

  /** On the initiating client only; `false` cancels the write. */
  _preCreate?(data: Data, options: WriteOptions, user: User): unknown;
  _preUpdate?(changes: Data, options: WriteOptions, user: User): unknown;
  _preDelete?(options: WriteOptions, user: User): unknown;

  /** On every client, before the hook of the same name. */
  _onCreate?(data: Data, options: WriteOptions, userId: string): void;
  _onUpdate?(changes: Data, options: WriteOptions, userId: string): void;
  _onDelete?(options: WriteOptions, userId: string): void;

  /** On every client, after this document or one embedded in it was written, and before the hooks. */
  _onWritten?(): void;

  /** The world document whose stored record holds this one. */
  _record(): Document {
    return this.parent?._record() ?? this;
  }

  /** The open windows that follow this document. */
  get apps(): Record<string, Renderable> {
    const apps = windows.get(this) ?? {};
    windows.set(this, apps);
    return apps;
  }

  get sheet(): Renderable | null {
    const factories = CONFIG[this.documentName].sheets;
    const sheet = sheets.get(this) ?? (factories[String(this._source.type)] ?? factories.base)?.(this as never);
    if (sheet) sheets.set(this, sheet);
    return sheet ?? null;
  }

  render(force = false): void {
    for (const app of Object.values(windows.get(this) ?? {})) app.render(force);
  }

  toDragData(): { type: DocumentName; uuid: string } {
    return { type: this.documentName, uuid: this.uuid };
  }

  toAnchor({ name = this.name } = {}): HTMLAnchorElement {
    const anchor = Object.assign(document.createElement("a"), { className: "content-link", draggable: true });
    Object.assign(anchor.dataset, { link: "", uuid: this.uuid, id: this.id, type: this.documentName });
    anchor.innerHTML = `<i class="fa-solid fa-suitcase" inert></i>${escapeHTML(name)}`;
    return anchor;
  }
}
