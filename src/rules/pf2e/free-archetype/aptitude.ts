import { RANKS } from "../ranks";
import { nameKey } from "./names";

const ATTRIBUTES = /^(str)ength|^(dex)terity|^(con)stitution|^(int)elligence|^(wis)dom|^(cha)risma/i;

export interface Aptitude {
  /** Proficiency ranks by skill slug. */
  readonly ranks: Readonly<Record<string, number | undefined>>;
  readonly modifiers: Readonly<Record<string, number | undefined>>;
}

/** True only for a plain skill or attribute prerequisite that is not met. Any other wording is left to the reader. */
export function fallsShort(prerequisite: string, { ranks, modifiers }: Aptitude): boolean {
  const attribute = ATTRIBUTES.exec(prerequisite)?.[0].slice(0, 3).toLowerCase();
  const [, sign, amount] = /^\w+ (\+?)(\d+)$/.exec(prerequisite) ?? [];
  if (attribute && amount) {
    const needed = sign ? Number(amount) : Math.floor((Number(amount) - 10) / 2);
    return (modifiers[attribute] ?? needed) < needed;
  }
  const [, rank = "", skills] = /^(\w+) in (.+)$/.exec(prerequisite) ?? [];
  const needed = RANKS.findIndex((name) => name === rank.toLowerCase());
  if (!skills || needed < 1 || (skills.includes(" or ") && skills.includes(" and "))) return false;
  const short = skills.split(/,? (?:or|and) |, /).map((skill) => (ranks[nameKey(skill)] ?? needed) < needed);
  return skills.includes(" or ") ? short.every(Boolean) : short.some(Boolean);
}
