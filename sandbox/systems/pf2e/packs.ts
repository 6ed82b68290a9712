import type { PackData } from "../../core";
import { PACK_NAMES, type PackKind, type SystemId } from "./config";
import { sluggify, titleCase } from "./model/slug";

/** A record as the system's repository keeps it: no slug, and links that end in a name instead of an id. */
export interface PackRecord {
  _id?: string;
  name: string;
  type: string;
  system: object;
  /** Its path in the repository, such as `feats/archetype/fighter/level-2/x.json`. The directories become folders. */
  _file?: string;
}

export type PackRecords = Partial<Record<PackKind, PackRecord[]>>;

/** The same id on every client. Names that differ only after sixteen letters are told apart by the digest. */
export function idFor(name: string): string {
  const digest = [...name].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) >>> 0, 7).toString(36);
  return `${sluggify(name, { camel: "bactrian" })
    .replace(/[^a-z\d]/gi, "")
    .slice(0, 9)}${digest}`.padEnd(16, "0");
}

function foldersOf({ _file = "" }: PackRecord): { _id: string; name: string; folder: string | null }[] {
  const directories = _file.split("/").slice(1, -1);
  const idAt = (depth: number): string => idFor(directories.slice(0, depth).join("/"));
  return directories.map((name, index) => ({
    _id: idAt(index + 1),
    name: titleCase(name),
    folder: index > 0 ? idAt(index) : null,
  }));
}

/** Does what the system's build does to its pack sources. It runs under Node too, so tests can feed it published data. */
export function buildPacks(system: SystemId, records: PackRecords): PackData[] {
  const packs = Object.entries(records).map(([kind, list]) => ({ names: PACK_NAMES[kind as PackKind], list }));
  const idOf = (record: PackRecord): string => record._id ?? idFor(record.name);
  const links = new Map(
    packs.flatMap(({ names, list }) =>
      list.map((record) => [
        `Compendium.pf2e.${names.pf2e}.Item.${record.name}`,
        `Compendium.${system}.${names[system]}.Item.${idOf(record)}`,
      ]),
    ),
  );
  const build = (record: PackRecord): object => {
    const source = { ...record, _id: idOf(record), _file: undefined, folder: foldersOf(record).at(-1)?._id ?? null };
    const json = JSON.stringify({ ...source, system: { slug: sluggify(record.name), ...record.system } })
      .replace(/Compendium\.pf2e\.[^"\]]+/g, (link) => links.get(link) ?? link)
      .replaceAll("flags.pf2e.", `flags.${system}.`);
    return JSON.parse(json);
  };
  return packs.map(({ names, list }) => ({
    collection: `${system}.${names[system]}`,
    documentName: "Item",
    label: titleCase(names.sf2e),
    documents: list.map(build),
    folders: [...new Map(list.flatMap(foldersOf).map((folder) => [folder._id, folder])).values()],
  }));
}
