/** What the module reads of a compendium. An index entry holds only the fields that were asked for. */
export interface Pack {
  readonly collection: string;
  readonly documentName: string;
  readonly visible: boolean;
  readonly metadata: { readonly packageType?: string };
  readonly folders: { contents: { id: string; name: string; folder: { id: string } | null }[] };
  getIndex(options?: { fields: string[] }): Promise<{ contents: IndexEntry[] }>;
  getDocument(id: string): Promise<unknown>;
}

export interface IndexEntry {
  readonly _id: string;
  readonly name: string;
  readonly type?: string;
  readonly folder?: string | null;
  readonly system?: object;
}

export const packs = (): Pack[] => game.packs.contents as unknown as Pack[];

/** The running system's pack of one of these names: pf2e and sf2e name theirs differently. */
export function systemPack(...names: string[]): Pack | undefined {
  return packs().find(({ collection }) => names.some((name) => collection === `${game.system.id}.${name}`));
}
