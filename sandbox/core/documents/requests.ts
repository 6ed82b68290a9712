import { CONFIG, CONST, type DocumentName } from "../config";
import { refuse, refuseDuringPreparation } from "../failures";
import { game } from "../game";
import { Hooks } from "../hooks";
import { type Data, diffObject, duplicate, expandObject, isEmpty } from "../objects";
import { encodeChanges } from "../operators";
import { commit } from "../store";
import { randomID } from "../utils";
import type { Action, Document, WriteOptions } from "./document";
import { findTarget } from "./operations";

const VALID_ID = /^[a-zA-Z0-9]{16}$/;

function checkPermission(document: Document, action: Action): void {
  if (!document.canUserModify(game.user, action))
    refuse(`User ${game.user.name} lacks permission to ${action} ${document.uuid}`);
}

function begin(name: DocumentName, { parent }: WriteOptions): void {
  refuseDuringPreparation(parent?.uuid ?? name);
  parent?._checkStored();
}

function allowed(hook: string, options: WriteOptions, ...args: unknown[]): boolean {
  return options.noHook === true || Hooks.call(hook, ...args, options, game.userId);
}

async function send(action: Action, name: DocumentName, data: Data[], { parent, ...options }: WriteOptions) {
  if (data.length === 0) return [];
  return commit(duplicate({ action, name, data, options, parentUuid: parent?.uuid ?? null, userId: game.userId }));
}

export async function requestCreate(name: DocumentName, list: object[], given: WriteOptions): Promise<Document[]> {
  const options = { render: true, ...given };
  begin(name, options);
  const sources: Data[] = [];
  for (const entry of list) {
    const data = expandObject(duplicate(entry));
    if (!options.keepId || !data._id) data._id = randomID();
    if (!VALID_ID.test(String(data._id))) refuse(`${data._id} is not a valid 16-character document id`);
    const document = new CONFIG[name].documentClass(data, { parent: options.parent });
    checkPermission(document, "create");
    if ((await document._preCreate?.(data, options, game.user)) === false) continue;
    if (!allowed(`preCreate${name}`, options, document, data)) continue;
    if (document.ownership && !document.parent)
      Object.assign(document._source.ownership as Data, { [game.userId]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER });
    sources.push(document._source);
  }
  const created = await send("create", name, sources, options);
  if (options.renderSheet) for (const document of created) document.sheet?.render(true);
  return created;
}

export async function requestUpdate(name: DocumentName, list: object[], given: WriteOptions): Promise<Document[]> {
  const options = { diff: true, recursive: true, render: true, ...given };
  begin(name, options);
  const updates: Data[] = [];
  for (const entry of list) {
    const changes = expandObject(entry);
    const document = findTarget(name, options.parent, changes._id);
    checkPermission(document, "update");
    if ((await document._preUpdate?.(changes, options, game.user)) === false) continue;
    if (!allowed(`preUpdate${name}`, options, document, changes)) continue;
    const encoded = encodeChanges(changes);
    const sent = options.diff && options.recursive ? diffObject(document._source, encoded) : encoded;
    if (!isEmpty(sent)) updates.push({ ...sent, _id: document.id });
  }
  return send("update", name, updates, options);
}

export async function requestDelete(name: DocumentName, ids: string[], given: WriteOptions): Promise<Document[]> {
  const options = { render: true, ...given };
  begin(name, options);
  const deletions: Data[] = [];
  for (const id of ids) {
    const document = findTarget(name, options.parent, id);
    checkPermission(document, "delete");
    if ((await document._preDelete?.(options, game.user)) === false) continue;
    if (allowed(`preDelete${name}`, options, document)) deletions.push({ _id: id });
  }
  return send("delete", name, deletions, options);
}
