import { config } from "../../../foundry/config";
import { t } from "../../../foundry/i18n";
import type { ApprenticeClass } from "../../../rules/pf2e/level-zero/settings";
import { declaration, OTHER_SUBCLASS } from "../../../rules/pf2e/level-zero/subclass";
import { pf2e, pf2eConfig } from "../access";
import { browse, type Listing, type Shelf } from "./compendium";
import { skillLabel, weaponLabel } from "./labels";
import { readSubclass } from "./subclasses";
import type { NoviceConfig } from "./system";

/** An option that comes from a compendium. */
export interface Offer {
  readonly value: string;
  readonly label: string;
  readonly note?: string;
}

const shelves: Partial<Record<Shelf, Listing[]>> = {};
let revision = 0;

/** Changes whenever the offers do, so that a replay made with older ones is not reused. */
export const catalogueRevision = (): number => revision;

/** Reads the packs that the track needs. The functions below list nothing until this has run. */
export async function loadCatalogue(): Promise<void> {
  const apprentices: Shelf[] = config().levelZero.track === "plain" ? [] : ["spells", "features", "deities"];
  await Promise.all(
    ["equipment" as const, ...apprentices].map(async (shelf) => {
      const listings = await browse(shelf);
      const before = shelves[shelf];
      if (before?.length === listings.length && before[0] === listings[0]) return;
      shelves[shelf] = listings;
      revision++;
    }),
  );
}

const byLabel = (offers: Offer[]): Offer[] => offers.sort((a, b) => a.label.localeCompare(b.label));
const isCommon = ({ system }: Listing): boolean => system.traits.rarity === "common";
const rarityNote = (listing: Listing): string | undefined => (isCommon(listing) ? undefined : t("levelZero.notCommon"));

/** One offer for each base type. The suggested groups come first, then the common weapons. */
export function weaponOffers(category: "simple" | "martial", suggested: readonly string[] = []): Offer[] {
  const { equivalentWeapons } = pf2eConfig() as Partial<NoviceConfig>;
  const weapons = (shelves.equipment ?? []).filter(
    ({ type, system }) =>
      type === "weapon" &&
      system.category === category &&
      system.baseItem &&
      !equivalentWeapons?.[system.baseItem] &&
      // A specific magic weapon can differ in category from its base type.
      system.level.value <= 1 &&
      !system.traits.value.includes("magical"),
  );
  const isSuggested = ({ system }: Listing): boolean => suggested.includes(system.group);
  const offers = new Map<string, Offer>();
  for (const tier of [weapons.filter(isSuggested), weapons.filter(isCommon), weapons]) {
    const listed = tier.map((weapon) => ({
      value: weapon.system.baseItem,
      label: weaponLabel(weapon.system.baseItem),
      note: isSuggested(weapon) ? t("levelZero.suggested") : rarityNote(weapon),
    }));
    for (const offer of byLabel(listed)) if (!offers.has(offer.value)) offers.set(offer.value, offer);
  }
  return [...offers.values()];
}

export function cantripOffers(tradition = ""): Offer[] {
  const cantrips = (shelves.spells ?? []).filter(
    ({ system: { traits } }) => traits.value.includes("cantrip") && traits.traditions.includes(tradition),
  );
  return byLabel(cantrips.map((spell) => ({ value: spell.uuid, label: spell.name, note: rarityNote(spell) })));
}

export function cantripName(uuid: string): string {
  return shelves.spells?.find((spell) => spell.uuid === uuid)?.name ?? uuid;
}

/** The system tags a subclass with its class and kind, as in "druid-order". */
export function subclassOffers({ name, subclass }: ApprenticeClass): Offer[] {
  const tag = pf2e().system.sluggify(`${name} ${subclass}`);
  const listings =
    pf2e().system.sluggify(subclass) === "deity"
      ? shelves.deities
      : shelves.features?.filter(
          ({ system: { traits } }) => traits.otherTags.includes(tag) && !traits.otherTags.includes("class-archetype"),
        );
  const skills = Object.keys(pf2eConfig().skills);
  const offers = (listings ?? []).map((listing) => {
    const read = readSubclass(listing, skills);
    return {
      value: declaration(read),
      label: read.name,
      note: read.skills.map((skill) => skillLabel(skill)).join(", "),
    };
  });
  const distinct = new Map(offers.map((offer) => [offer.value, offer]));
  return [...byLabel([...distinct.values()]), { value: OTHER_SUBCLASS, label: t("levelZero.otherSubclass") }];
}

/** What an apprentice alchemist can make: the GM's list of names or UUIDs, or else every common item. */
export async function alchemyOffers(): Promise<{ offers: Offer[]; unknown: string[] }> {
  const listed = config().levelZero.formulas.filter((formula) => formula.trim());
  const makeable = (await browse("equipment")).filter(
    ({ system: { traits, level } }) =>
      level.value <= 1 &&
      traits.value.includes("alchemical") &&
      traits.value.includes("consumable") &&
      // Versatile vials are infused as printed, and belong to the full class.
      !traits.value.includes("infused"),
  );
  const { sluggify } = pf2e().system;
  const names = (formula: string, { uuid, name }: Listing): boolean =>
    formula.trim() === uuid || sluggify(formula) === sluggify(name);
  const allowed = makeable.filter((item) =>
    listed.length > 0 ? listed.some((formula) => names(formula, item)) : isCommon(item),
  );
  return {
    offers: byLabel(allowed.map(({ uuid, name }) => ({ value: uuid, label: name }))),
    unknown: listed.filter((formula) => !makeable.some((item) => names(formula, item))),
  };
}
