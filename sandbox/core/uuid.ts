import type { DocumentName } from "./config";
import type { Document } from "./documents/document";
import { game, worldCollections } from "./game";
import type { Data } from "./objects";
import type { CompendiumCollection } from "./packs";

function descend(document: Document | null | undefined, [name, id, ...rest]: string[]): Document | null {
  if (!document || !name || !id) return document ?? null;
  return descend(document.getEmbeddedDocument(name, id), rest);
}

function parsePackUuid(uuid: string): { pack?: CompendiumCollection; id: string; rest: string[] } {
  const [, scope, name, ...path] = uuid.split(".");
  const pack = game.packs.get(`${scope}.${name}`);
  const [id = "", ...rest] = path[0] === pack?.documentName ? path.slice(1) : path;
  return { pack, id, rest };
}

export function findWorldDocument(uuid: string): Document | null {
  const [name, id, ...rest] = uuid.split(".");
  return descend(worldCollections[name as DocumentName]?.get(id), rest);
}

/** A compendium document that has not been loaded gives only its index entry. */
export function fromUuidSync(uuid: string | null | undefined): Document | Data | null {
  if (!uuid?.startsWith("Compendium.")) return findWorldDocument(uuid ?? "");
  const { pack, id, rest } = parsePackUuid(uuid);
  return descend(pack?.get(id), rest) ?? pack?.index.get(id) ?? null;
}

export async function fromUuid(uuid: string | null | undefined): Promise<Document | null> {
  if (!uuid?.startsWith("Compendium.")) return findWorldDocument(uuid ?? "");
  const { pack, id, rest } = parsePackUuid(uuid);
  return descend(await pack?.getDocument(id), rest);
}
