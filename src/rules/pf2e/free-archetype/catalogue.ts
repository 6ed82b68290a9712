import { nameKey } from "./names";

export interface Feat {
  readonly name: string;
  /** Stays the same under a translation module. A feat that somebody made by hand has none. */
  readonly slug?: string | null;
  readonly level: number;
  readonly category: string;
  readonly traits: readonly string[];
  readonly prerequisites: readonly string[];
  /** It can be taken more than once. */
  readonly repeatable?: boolean;
  /** The compendium folder that holds it. */
  readonly folder?: string | null;
}

export interface Folder {
  readonly id: string;
  readonly parent?: string | null;
}

export interface Archetype {
  readonly key: string;
  readonly name: string;
  readonly multiclass: boolean;
}

/** One thing that a feat's prerequisites demand, which any one of `anyOf` meets. */
export interface Requirement {
  readonly wording: string;
  readonly anyOf: readonly Feat[];
  /** It can also be met by something other than an archetype feat. */
  readonly open: boolean;
}

/** "Pirate", "Pirate Dedication" and "pirate-dedication" all name the archetype `pirate`. */
export function archetypeKey(name: string): string {
  return nameKey(name).replace(/-(dedication|archetype)$/, "");
}

/** The browser compares each of thousands of feats with all that a character owns, so keys are spelled once. */
const spelled = new WeakMap<Feat, readonly [slug: string, name: string]>();

function keysOf(feat: Feat): readonly [slug: string, name: string] {
  const keys = spelled.get(feat) ?? [nameKey(feat.slug ?? feat.name), nameKey(feat.name)];
  spelled.set(feat, keys);
  return keys;
}

export const featKey = (feat: Feat): string => keysOf(feat)[0];

export const isNamed = (feat: Feat, name: string): boolean => keysOf(feat).includes(nameKey(name));

export const isSameFeat = (one: Feat, other: Feat): boolean => keysOf(one).some((key) => keysOf(other).includes(key));

export const isDedication = (feat: Feat): boolean => feat.traits.includes("dedication");

export const isArchetypeFeat = (feat: Feat): boolean => feat.traits.includes("archetype") || isDedication(feat);

/** A mythic destiny begins with a dedication too, although it lacks the trait. */
const beginsArchetype = (feat: Feat): boolean => isDedication(feat) || featKey(feat).endsWith("-dedication");

/** An organisation's feats hang from another archetype's dedication, and the text cannot tell which they count for. */
const MEMBERSHIP = /^member of /i;

const DEDICATION_NAME = /^(?:[A-Z][\w'-]* (?:of |the )*)+Dedication$/;

/** Works out which archetype a feat is from, since no field says so: by its folder and by its prerequisites. */
export class Catalogue<Entry extends Feat = Feat> {
  readonly #byName = new Map<string, Entry>();
  readonly #folders: Map<string, Folder>;
  /** The archetypes begun in each folder or below it. */
  readonly #begunIn = new Map<string, Set<string>>();
  readonly #archetypes = new Map<string, Archetype>();
  /** Under a translation, an archetype's name is not its key. */
  readonly #archetypesByName = new Map<string, Archetype>();
  readonly #found = new WeakMap<Feat, readonly string[]>();

  constructor(
    readonly feats: readonly Entry[],
    folders: readonly Folder[] = [],
  ) {
    this.#folders = new Map(folders.map((folder) => [folder.id, folder]));
    for (const feat of feats) {
      for (const key of keysOf(feat)) if (!this.#byName.has(key)) this.#byName.set(key, feat);
      if (!beginsArchetype(feat)) continue;
      const key = archetypeKey(featKey(feat));
      for (const { id } of this.#lineage(feat))
        this.#begunIn.set(id, (this.#begunIn.get(id) ?? new Set<string>()).add(key));
      if (!isDedication(feat) || this.#archetypes.has(key)) continue;
      const name = feat.name.replace(/ Dedication$/, "");
      const archetype = { key, name, multiclass: feat.traits.includes("multiclass") };
      this.#archetypes.set(key, archetype);
      this.#archetypesByName.set(archetypeKey(name), archetype);
    }
  }

  /** Those that have a dedication feat. */
  get archetypes(): Archetype[] {
    return [...this.#archetypes.values()];
  }

  /** Finds an archetype by its key, its name or its dedication's name. */
  archetype(name: string): Archetype | undefined {
    const key = archetypeKey(name);
    return this.#archetypes.get(key) ?? this.#archetypesByName.get(key);
  }

  nameOf(key: string): string {
    return this.archetype(key)?.name ?? key.replaceAll("-", " ").replace(/^\w| \w/g, (start) => start.toUpperCase());
  }

  find(name: string): Entry | undefined {
    return this.#byName.get(nameKey(name));
  }

  /** The keys of the archetypes that a feat belongs to: several if they share it, none if it cannot be known. */
  archetypesOf(given: Feat): readonly string[] {
    const feat = this.find(featKey(given)) ?? given;
    let found = this.#found.get(feat);
    if (!found) {
      // Homebrew prerequisites may run in a circle.
      this.#found.set(feat, []);
      found = this.#identify(feat);
      this.#found.set(feat, found);
    }
    return found;
  }

  /** The prerequisites that name archetype feats. */
  requirements(feat: Feat): Requirement[] {
    return feat.prerequisites.flatMap((line): Requirement[] => {
      const whole = this.#mentioned(line);
      // A class archetype's dedication names the class feature that it is called after.
      if (whole && featKey(whole) === featKey(feat)) return [];
      if (whole) return [{ wording: whole.name, anyOf: [whole], open: false }];
      const parts = line.split(/,? (?:or|and) |[,;]/).filter((part) => part.trim());
      const anyOf = parts.flatMap((part) => this.#mentioned(part) ?? []);
      if (!line.includes(" or ")) return anyOf.map((one) => ({ wording: one.name, anyOf: [one], open: false }));
      return anyOf.length > 0 ? [{ wording: line, anyOf, open: anyOf.length < parts.length }] : [];
    });
  }

  #mentioned(words: string): Feat | undefined {
    const known = this.find(words) ?? this.find(`${archetypeKey(words)}-dedication`);
    const name = words.trim();
    if (known || !DEDICATION_NAME.test(name)) return known;
    // The dedication is in no compendium that this user can read, but its name still tells the archetype.
    return { name, level: 2, category: "class", traits: ["archetype", "dedication"], prerequisites: [] };
  }

  #identify(feat: Feat): readonly string[] {
    if (beginsArchetype(feat)) return [archetypeKey(featKey(feat))];
    const chained = this.#fromPrerequisites(feat);
    const filed = this.#fromFolder(feat);
    if (filed) return [...new Set([filed, ...chained])];
    const filedApart = feat.folder && this.#folders.has(feat.folder);
    return !filedApart && feat.prerequisites.some((line) => MEMBERSHIP.test(line)) ? [] : chained;
  }

  #fromFolder(feat: Feat): string | undefined {
    const nearest = this.#lineage(feat).find(({ id }) => this.#begunIn.has(id));
    const [only, another] = (nearest && this.#begunIn.get(nearest.id)) ?? [];
    return another ? undefined : only;
  }

  #fromPrerequisites(feat: Feat): string[] {
    const all = this.requirements(feat);
    const direct = all.filter(({ anyOf }) => anyOf.every(beginsArchetype));
    const lists = (direct.length > 0 ? direct : all)
      .map(({ anyOf }) => anyOf.flatMap((required) => this.archetypesOf(required)))
      .filter((keys) => keys.length > 0);
    const named = [...new Set(lists.flat())];
    const common = named.filter((key) => lists.every((keys) => keys.includes(key)));
    return common.length > 0 ? common : named;
  }

  /** A feat's folder and those above it. */
  #lineage(feat: Feat): Folder[] {
    const lineage: Folder[] = [];
    let folder = this.#folders.get(feat.folder ?? "");
    while (folder && !lineage.includes(folder)) {
      lineage.push(folder);
      folder = this.#folders.get(folder.parent ?? "");
    }
    return lineage;
  }
}
