import { archetypeKey, type Archetype } from "./catalogue";
import { nameKey } from "./names";

/** What a dedication demands before another is taken. */
export interface Terms {
  readonly feats: number;
  /** Archetypes that it may be taken beside, and whose feats count towards its demand. */
  readonly kin: readonly string[];
  readonly grantsCount: boolean;
}

/** Reads a dedication's "Special" entry. Text that is missing or not in English gives the usual two feats. */
export function termsOf(description: string, archetypes: readonly Archetype[]): Terms {
  const special = /<strong>Special<\/strong>(.*?)(?:<\/p>|$)/s.exec(description)?.[1] ?? "";
  const words = /dedication/i.test(special) && /feats?\b/.test(special) ? `-${nameKey(special)}-` : "";
  return {
    feats: words.includes("-one-other-feat-") ? 1 : 2,
    kin: /-(other-than|except|even-if|or)-/.test(words)
      ? archetypes.filter(({ key }) => words.includes(`-${key}-`)).map(({ key }) => key)
      : [],
    grantsCount: !words.includes("-dont-count-"),
  };
}

export interface Listed {
  /** The link's target: a UUID that ends in the feat's id. */
  readonly uuid: string;
  readonly level: number;
  /** It stands under "Additional Feats", so it comes from elsewhere. */
  readonly additional: boolean;
}

/** The UUID of a dedication's own journal page. Its text may link to the pages of kindred archetypes too. */
export function pageLink(name: string, description: string): string | undefined {
  const links = [...description.matchAll(/@UUID\[([^\]#]*JournalEntryPage[^\]#]*)[^\]]*\](?:\{(.*?)\})?/g)];
  const own = links.filter(([, , label = ""]) => archetypeKey(label) === archetypeKey(name));
  return (own.at(-1) ?? links.at(-1))?.[1];
}

/** The feats on an archetype's journal page: those under "Additional Feats", and those with a heading of their own. */
export function listedFeats(page: string): Listed[] {
  const listed: Listed[] = [];
  const additional = /Additional Feats(.*?)<\/p>/s.exec(page)?.[1] ?? "";
  let level = 0;
  for (const [, ordinal, uuid] of additional.matchAll(/\b(\d+)(?:st|nd|rd|th)\b|@UUID\[([^\]]+)\]/g)) {
    if (ordinal) level = Number(ordinal);
    else if (uuid && level) listed.push({ uuid, level, additional: true });
  }
  for (const [heading] of page.matchAll(/<h[23].*?<\/h[23]>/gs)) {
    const [, uuid, rank] = /@UUID\[([^\]]+)\].*\bFeat (\d+)/s.exec(heading) ?? [];
    if (uuid) listed.push({ uuid, level: Number(rank), additional: false });
  }
  return listed;
}
