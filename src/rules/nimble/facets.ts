import { facetKey } from "./progression";
import type { TiersConfig } from "./settings";

type FacetList = TiersConfig["facetList"];

/**
 * Tiers are stored under a Facet's first name, so an edited list has to carry it along. A row counts as renamed when
 * a new name stands where one that is gone stood, in a list of the same length.
 */
export function keepFirstNames(before: FacetList, after: FacetList): FacetList {
  const named = (list: FacetList, name: string) => list.find((row) => facetKey(row.name) === facetKey(name));
  const carried = after.map((row, at) => {
    const replaced = before.length === after.length ? before[at] : undefined;
    const old = named(before, row.name) ?? (replaced && !named(after, replaced.name) ? replaced : undefined);
    return row.firstName || old?.firstName || old?.name;
  });
  return after.map((row, at) => {
    let firstName = carried[at] ?? row.name;
    // A new Facet may take a name that another has given up.
    while (!carried[at] && carried.some((name) => name && facetKey(name) === facetKey(firstName))) firstName += "+";
    return { ...row, firstName: facetKey(firstName) === facetKey(row.name) ? "" : firstName };
  });
}
