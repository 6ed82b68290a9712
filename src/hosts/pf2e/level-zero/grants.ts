import { t } from "../../../foundry/i18n";
import { MODULE_ID } from "../../../foundry/module";
import type { Build } from "../../../rules/pf2e/level-zero/build";
import { itemPossession, possessionId, type Possession } from "../../possession";
import { cantripName } from "./catalogue";
import { browse, requireSource, type ItemSource } from "./compendium";
import { skillLabel, traditionLabel } from "./labels";
import { APPRENTICE_FLAG } from "./training";

const ALCHEMY = "alchemy";
const POWERFUL_FIST_ID = "SB8UJ8rZmvbcBweJ";

export const ALCHEMY_FEATURE_ID = possessionId({ key: ALCHEMY });

/** The key names all that the item depends on, so that a different item takes its place when that changes. */
function granted(key: string, name: string, find: () => ItemSource | Promise<ItemSource>): Possession {
  return itemPossession({ key, name, temporary: true }, async () => {
    const source: ItemSource & { flags?: object } = await find();
    return { ...source, flags: { ...source.flags, [MODULE_ID]: { [APPRENTICE_FLAG]: true } } };
  });
}

/** The system skips a class feature whose source the character already has, and ours is about to go. */
async function featureSource(uuid: string | undefined, name: string): Promise<ItemSource> {
  return { ...(await requireSource(uuid, name)), _stats: {} };
}

export const isLore = (skill: string): boolean => /(^|-)lore(-|$)/.test(skill);

export function loreSource(slug: string): ItemSource {
  return { name: skillLabel(slug), type: "lore", system: { proficient: { value: 1 } } };
}

function powerfulFist(): Possession {
  const name = t("levelZero.powerfulFist");
  return granted("fist", name, async () => {
    const features = await browse("features");
    const found = features.find(({ _id, system }) => _id === POWERFUL_FIST_ID || system.slug === "powerful-fist");
    return featureSource(found?.uuid, name);
  });
}

/** The system's own feature is the full class's. The night's rest restores this one's daily use. */
function alchemy(): Possession {
  const name = t("levelZero.alchemy.feature");
  const system = {
    category: "classfeature",
    level: { value: 0 },
    description: { value: `<p>${t("levelZero.alchemy.description")}</p>` },
    frequency: { max: 1, per: "day", value: 1 },
  };
  return granted(ALCHEMY, name, () => ({ name, type: "feat", system }));
}

/** A spontaneous entry has no daily preparation, so that no apprentice can swap cantrips. */
export function castingEntry(tradition: string, attribute: string): ItemSource {
  const system = {
    prepared: { value: "spontaneous" },
    tradition: { value: tradition },
    ability: { value: attribute },
    proficiency: { value: 1 },
    autoHeightenLevel: { value: 1 },
    showSlotlessLevels: { value: false },
  };
  return { name: t("levelZero.cantrips", { tradition: traditionLabel(tradition) }), type: "spellcastingEntry", system };
}

function spellcasting({ tradition, attribute, cantrips }: Build): Possession[] {
  if (!tradition || !attribute) return [];
  const entrySource = castingEntry(tradition, attribute);
  const entry = granted(`casting ${tradition} ${attribute}`, entrySource.name, () => entrySource);
  const spells = cantrips.map((uuid) =>
    granted(`${entry.key} ${uuid}`, cantripName(uuid), async () => {
      const source = await requireSource(uuid, cantripName(uuid));
      return { ...source, system: { ...source.system, location: { value: possessionId(entry) } } };
    }),
  );
  return [entry, ...spells];
}

/** The items that make an apprentice's benefit usable. They go at level 1, or when the variant is switched off. */
export function apprenticeItems(build: Build | null): Possession[] {
  if (!build?.apprentice) return [];
  const { benefit, feature } = build.apprentice;
  const extra = feature.trim();
  return [
    ...build.classSkills.filter(isLore).map((slug) => granted(slug, skillLabel(slug), () => loreSource(slug))),
    ...spellcasting(build),
    ...(benefit === "monk" ? [powerfulFist()] : []),
    ...(benefit === "alchemist" ? [alchemy()] : []),
    ...(extra ? [granted(extra, extra, () => featureSource(extra, extra))] : []),
  ];
}
