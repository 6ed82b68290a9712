import * as v from "valibot";
import { isRecord } from "../../../rules/json";
import { refuse, type Label } from "../../../rules/text";
import { packs, type Pack } from "../packs";

/** Packs go by their own name in any package, so pf2e, sf2e and the modules that carry one into the other all work. */
const PACKS = {
  classes: { names: ["classes"], fields: ["keyAbility.value", "hp"] },
  deities: { names: ["deities"], fields: ["skill"] },
  equipment: {
    names: ["equipment-srd", "equipment"],
    fields: ["traits", "level.value", "category", "baseItem", "group"],
  },
  features: { names: ["classfeatures", "class-features"], fields: ["traits", "rules", "subfeatures.keyOptions"] },
  spells: { names: ["spells-srd", "spells"], fields: ["traits"] },
};

export type Shelf = keyof typeof PACKS;

const word = v.fallback(v.string(), "");
const words = v.fallback(v.array(v.string()), []);
const part = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.pipe(
    v.optional(v.unknown(), null),
    v.transform((given) => (isRecord(given) ? given : {})),
    v.object(entries),
  );

/** An index holds stored data of any age, so every member has a fallback. */
const listingSchema = v.object({
  _id: v.string(),
  uuid: v.string(),
  name: v.string(),
  type: word,
  system: part({
    slug: word,
    category: word,
    baseItem: word,
    group: word,
    hp: v.fallback(v.number(), 0),
    skill: words,
    rules: v.fallback(v.array(v.record(v.string(), v.unknown())), []),
    level: part({ value: v.fallback(v.number(), 0) }),
    keyAbility: part({ value: words }),
    subfeatures: part({ keyOptions: words }),
    traits: part({ value: words, traditions: words, otherTags: words, rarity: v.fallback(v.string(), "common") }),
  }),
});

export type Listing = v.InferOutput<typeof listingSchema>;

export function readListing(entry: unknown): Listing[] {
  const { success, output } = v.safeParse(listingSchema, entry);
  return success ? [output] : [];
}

const indexed = new WeakMap<Pack, Promise<Listing[]>>();

async function index(pack: Pack, shelf: Shelf): Promise<Listing[]> {
  const { contents } = await pack.getIndex({
    fields: ["slug", ...PACKS[shelf].fields].map((path) => `system.${path}`),
  });
  return contents.flatMap(readListing);
}

/** What the system's packs of one kind hold. Each pack is indexed once. */
export async function browse(shelf: Shelf): Promise<Listing[]> {
  const found = packs().filter(
    ({ documentName, collection }) =>
      documentName === "Item" && PACKS[shelf].names.some((name) => collection.endsWith(`.${name}`)),
  );
  for (const pack of found.filter((candidate) => !indexed.has(candidate))) {
    const listings = index(pack, shelf);
    indexed.set(pack, listings);
    listings.catch(() => indexed.delete(pack));
  }
  return (await Promise.all(found.map((pack) => indexed.get(pack) ?? []))).flat();
}

export interface ItemSource {
  name: string;
  type: string;
  system: Record<string, unknown>;
  _stats?: object;
}

/** A copy of an item's data, or a refusal that names it. */
export async function requireSource(uuid: string | undefined, name: Label): Promise<ItemSource> {
  // A malformed UUID throws, where an unknown one gives null.
  const found: unknown = uuid && (await (async () => foundry.utils.fromUuid(uuid))().catch(() => null));
  const item = found as { documentName?: string; toObject(): ItemSource & { _id?: unknown } } | null | undefined;
  if (item?.documentName !== "Item") refuse("levelZero.missingItem", { name });
  const source = item.toObject();
  delete source._id;
  return { ...source, _stats: { compendiumSource: uuid } };
}
