import { archetypeKey, Catalogue, type Feat } from "../../src/rules/pf2e/free-archetype/catalogue";

export interface FeatRecord {
  readonly name: string;
  readonly _file: string;
  readonly system: {
    level: { value: number };
    category: string;
    traits: { value: string[] };
    prerequisites: { value: { value: string }[] };
  };
}

/** Without `_file`, which is the answer key, and so without folders. */
export function publishedFeats(records: readonly FeatRecord[]): Feat[] {
  return records.map(({ name, system }) => ({
    name,
    level: system.level.value,
    category: system.category,
    traits: system.traits.value,
    prerequisites: system.prerequisites.value.map(({ value }) => value),
  }));
}

/** `shared` counts feats given several archetypes, the key's among them, or filed under none because several share them. */
export function measureIdentification(records: readonly FeatRecord[]) {
  const directory = ({ _file }: FeatRecord) => /^feats\/archetype\/([^/]+)\//.exec(_file)?.[1];
  // A few directories are not spelled as their dedication is.
  const keys = new Map(
    records.filter(({ name }) => name.endsWith(" Dedication")).map((one) => [directory(one), archetypeKey(one.name)]),
  );
  const feats = publishedFeats(records);
  const catalogue = new Catalogue(feats);
  const tally = { total: records.length, right: 0, shared: 0, unknown: 0, wrong: [] as string[] };
  for (const [index, record] of records.entries()) {
    const found = catalogue.archetypesOf(feats[index] as Feat);
    const filed = directory(record);
    if (found.length === 0) tally.unknown++;
    else if (filed ? !found.includes(keys.get(filed) ?? filed) : found.length === 1) tally.wrong.push(record.name);
    else tally[found.length > 1 ? "shared" : "right"]++;
  }
  return tally;
}
