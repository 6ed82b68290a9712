import { CONFIG, type DocumentName } from "../config";
import { fail } from "../failures";
import { worldCollections } from "../game";
import { Hooks } from "../hooks";
import { type Data, deepClone } from "../objects";
import { decodeChanges } from "../operators";
import { findWorldDocument } from "../uuid";
import type { Source } from "./data-model";
import type { Action, Document, WriteOptions } from "./document";

/** One write, as every tab receives it. */
export interface Operation {
  action: Action;
  name: DocumentName;
  parentUuid: string | null;
  data: Data[];
  options: WriteOptions;
  userId: string;
}

function find(name: DocumentName, parent: Document | null | undefined, id: unknown): Document | undefined {
  return parent ? parent.getEmbeddedDocument(name, String(id)) : worldCollections[name]?.get(String(id));
}

export function findTarget(name: DocumentName, parent: Document | null | undefined, id: unknown): Document {
  const document = find(name, parent, id);
  if (!document) throw new Error(`${name} "${id}" does not exist!`);
  return document;
}

function create({ name, data }: Operation, parent: Document | null): Document[] {
  const taken = data.find(({ _id }) => find(name, parent, _id));
  if (taken) throw new Error(`The _id [${taken._id}] already exists within the ${name} collection`);
  const sources = deepClone(data) as Source[];
  if (parent) {
    parent._embeddedSources(name).push(...sources);
    parent.reset();
    return sources.map(({ _id }) => findTarget(name, parent, _id));
  }
  return sources.map((source) => {
    const document = new CONFIG[name].documentClass(source, { adopt: true });
    worldCollections[name]?.set(document.id, document);
    return document;
  });
}

function update({ name, data, options }: Operation, parent: Document | null): Document[] {
  const targets = data.map((changes) => ({ changes, document: findTarget(name, parent, changes._id) }));
  for (const { document, changes } of targets) document._applyChanges(changes, options.recursive !== false);
  const documents = targets.map(({ document }) => document);
  for (const document of parent?.constructor.embedded[name] ? [parent] : documents) document.reset();
  return documents;
}

function remove({ name, data }: Operation, parent: Document | null): Document[] {
  const documents = data.map(({ _id }) => findTarget(name, parent, _id));
  for (const document of documents) {
    const siblings = parent?._embeddedSources(name);
    if (siblings) siblings.splice(siblings.indexOf(document._source), 1);
    else worldCollections[name]?.delete(document.id);
  }
  parent?.reset();
  return documents;
}

/** Changes this tab's documents, or throws and changes nothing. */
export function applyOperation(operation: Operation): Document[] {
  const parent = operation.parentUuid ? findWorldDocument(operation.parentUuid) : null;
  if (operation.parentUuid && !parent) throw new Error(`${operation.parentUuid} does not exist!`);
  const documents = { create, update, delete: remove }[operation.action](operation, parent);
  for (const document of parent?.constructor.embedded[operation.name] ? [parent] : documents) document._onWritten?.();
  return documents;
}

function notify({ action, name, userId }: Operation, document: Document, data: Data, options: WriteOptions): void {
  const changes = decodeChanges(data);
  try {
    if (action === "create") document._onCreate?.(data, options, userId);
    else if (action === "update") document._onUpdate?.(changes, options, userId);
    else document._onDelete?.(options, userId);
  } catch (error) {
    fail(`Handling the ${action} of ${document.uuid} threw`, error);
  }
  Hooks.callAll(`${action}${name}`, document, ...(action === "update" ? [changes] : []), options, userId);
}

/** Fires the hooks of an applied operation, and refreshes the windows that it affects. */
export function announceOperation(operation: Operation, documents: Document[]): void {
  const parent = documents[0]?.parent ?? null;
  const options = { ...operation.options, parent };
  documents.forEach((document, index) => notify(operation, document, operation.data[index] ?? {}, options));
  if (operation.action === "delete")
    for (const app of documents.flatMap(({ apps }) => Object.values(apps))) app.close();
  if (options.render === false) return;
  if (operation.action === "update") for (const document of documents) document.render();
  parent?.render();
}
