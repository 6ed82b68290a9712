import { isRecord } from "../../../rules/json";
import { Catalogue, isArchetypeFeat, type Folder } from "../../../rules/pf2e/free-archetype/catalogue";
import { listedFeats, pageLink } from "../../../rules/pf2e/free-archetype/dedication";
import type { DescribedFeat } from "../../../rules/pf2e/free-archetype/legality";
import { packs, type Pack } from "../packs";
import { readFeat, type FeatData } from "./feats";

export interface ShelvedFeat extends DescribedFeat {
  readonly uuid: string;
  readonly rarity?: string;
}

/** Every feat that this user can reach: those in compendiums, and those in the world's items directory. */
export interface Library {
  readonly feats: readonly ShelvedFeat[];
  readonly folders: readonly Folder[];
  /** The archetype feats among them. */
  readonly catalogue: Catalogue;
}

const FIELDS = ["slug", "category", "level", "traits", "prerequisites", "maxTakable"].map((name) => `system.${name}`);

function shelve(data: FeatData, uuid: string, folder?: string | null): ShelvedFeat {
  const rarity = (data.system?.traits as { rarity?: string } | undefined)?.rarity;
  return { ...readFeat(data), uuid, folder, rarity };
}

async function read(shelves: readonly Pack[], homebrew: readonly ShelvedFeat[]): Promise<Library> {
  const feats: ShelvedFeat[] = [];
  for (const pack of shelves) {
    for (const entry of (await pack.getIndex({ fields: FIELDS })).contents) {
      if (entry.type === "feat")
        feats.push(shelve(entry, `Compendium.${pack.collection}.Item.${entry._id}`, entry.folder));
    }
  }
  feats.push(...homebrew);
  const folders = shelves.flatMap((pack) =>
    pack.folders.contents.map(({ id, folder }) => ({ id, parent: folder?.id })),
  );
  return { feats, folders, catalogue: new Catalogue(feats.filter(isArchetypeFeat), folders) };
}

let kept: { stock: string; library: Promise<Library> } | undefined;

/** Read once, and again when a compendium's size or a world feat changes. */
export async function loadLibrary(): Promise<Library> {
  const indexed = await Promise.all(
    packs()
      .filter(({ documentName, visible }) => documentName === "Item" && visible)
      .map(async (pack) => ({
        pack,
        feats: (await pack.getIndex()).contents.filter(({ type }) => type === "feat").length,
      })),
  );
  const shelves = indexed.filter(({ feats }) => feats > 0);
  const homebrew = (game.items.contents as unknown as (FeatData & { type: string; uuid: string; visible: boolean })[])
    .filter(({ type, visible }) => type === "feat" && visible)
    .map((item) => shelve(item, item.uuid));
  const stock = JSON.stringify([shelves.map(({ pack, feats }) => [pack.collection, feats]), homebrew]);
  if (kept?.stock !== stock) {
    const library = read(
      shelves.map(({ pack }) => pack),
      homebrew,
    );
    kept = { stock, library };
    library.catch(() => (kept = undefined));
  }
  return kept.library;
}

export async function softlyFromUuid(uuid: string): Promise<unknown> {
  try {
    return await foundry.utils.fromUuid(uuid);
  } catch {
    return null;
  }
}

/** The feats that an archetype borrows, by the journal page that its dedication links to. */
export async function borrowedByJournal(
  { name, slug, description = "" }: DescribedFeat,
  { feats }: Library,
): Promise<{ archetype: string; feat: string; level: number }[]> {
  const link = pageLink(name, description);
  const page = link && (await softlyFromUuid(link));
  const content = isRecord(page) && isRecord(page.text) ? String(page.text.content) : "";
  return listedFeats(content).flatMap(({ uuid, level, additional }) => {
    const feat = feats.find((candidate) => candidate.uuid === uuid);
    const isBorrowed = feat && (additional || !isArchetypeFeat(feat));
    return isBorrowed ? { archetype: slug ?? name, feat: feat.slug ?? feat.name, level } : [];
  });
}
