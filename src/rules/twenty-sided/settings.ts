import type { InferOutput } from "valibot";
import { range, TOP_LEVEL } from "../numbers";
import {
  editable,
  group,
  integer,
  list,
  pick,
  ruling,
  table,
  toggle,
  variantSettings,
  verified,
  words,
  type Field,
} from "../settings/fields";
import { text } from "../text";

export interface GemRow {
  from: number;
  to: number;
  name: string;
}

const ROW_STARTS = [1, 5, 10, 14, 17, 20, 21];

function gemTable(names: string): Field<GemRow[]> {
  const printed = names.split(",").map((name, row) => ({
    from: ROW_STARTS[row],
    to: (ROW_STARTS[row + 1] ?? 0) - 1,
    name: `Gem of ${name}`,
  }));
  return verified(table({ from: integer(1, 1, 20), to: integer(1, 1, 20), name: words() }, printed), (rows) => {
    const row = rows.findIndex(({ from, to, name }) => from > to || !name.trim()) + 1;
    if (row) return text("twentySided.fault.gemRow", { row });
    for (const roll of range(1, 20)) {
      const { length } = rows.filter(({ from, to }) => roll >= from && roll <= to);
      if (length !== 1) return text(`twentySided.fault.${length ? "overlap" : "gap"}`, { roll });
    }
    return undefined;
  });
}

const CLASSES =
  "Arcanist,Spellcasting;Bard,Bardic Inspiration;Battle Channeler,Channel Emotions;Eternalist,Eternalist's Nature;" +
  "Inventor,Blueprints;Lore Master,Trait of Power,Academic Philosophy;Martial Artist,Martial Arts;" +
  "Oathsworn,Trait of Power,Oathsworn's Oath;Pactbound,Otherworldly Patron;Psion,Mental Source;" +
  "Realmwalker,Trait of Power,Realmwalker's Bond;Runecaster;Slayer,Trait of Power,Slayer's Order;" +
  "Soulshaped,Heart Form;Specialist,Specialism;Spiritcaller;Warrior,Art of Combat;World Speaker,Elemental Bond";

const names = list(words());
const level = integer(1, 1, TOP_LEVEL);

/** A Feat or a Feature: `uuid` links an item, and `fixed` bars changing its option at a Level up. */
const ability = {
  name: words(),
  formerNames: names,
  description: words(),
  uuid: words(),
  options: table({ name: words(), requires: names }),
  fixed: toggle(),
};

const inEditor = <Value>(field: Field<Value>): Field<Value> => editable(field, "gameData");

export const twentySidedSettings = variantSettings({
  startingLevel: integer(0, 0, TOP_LEVEL),
  bonusGold: toggle(true),
  partyExperience: toggle(true),
  optionsPerMilestone: ruling(integer(1, 1, 3)),
  classPerLevel: ruling(toggle()),
  gradeModifier: ruling(pick("skillBonus", "intuition", "none")),
  threshold: ruling(integer(25, 1, 1000)),
  overflow: ruling(pick("discard", "carry")),
  countCurrentOption: ruling(toggle()),
  secondClassLevel: ruling(integer(10, 1, TOP_LEVEL)),
  duplicateExceptions: ruling(list(words(), ["Channel Faith", "Channel the World Soul"])),
  classes: inEditor(
    table(
      {
        name: words(),
        formerNames: names,
        hitDie: integer(0, 0, 100),
        tags: names,
        essentials: names,
        markOfFate: words(),
        inspiredAction: words(),
        optionLevels: list(level),
        features: table({ ...ability, level }),
      },
      CLASSES.split(";").map((row) => {
        const [name, ...essentials] = row.split(",");
        return { name, essentials };
      }),
    ),
  ),
  skillBonus: inEditor(
    verified(list(integer(0, -20, 50), Array<number>(TOP_LEVEL + 1).fill(0)), ({ length }) =>
      length === TOP_LEVEL + 1 ? undefined : text("twentySided.fault.skillBonus", { length }),
    ),
  ),
  feats: inEditor(table(ability)),
  gemTables: inEditor(
    group({
      expert: gemTable(
        "Primordial Ruin,Malicious Hexes,Stellar Guidance,Dancing Vipers,Soul's Radiance,Trickster's Wit",
      ),
      fighter: gemTable("Primordial Warding,Heaven's Eye,Savage Aiming,Savage Might,Dragon Scales,Heaven's Tears"),
      mage: gemTable("Primordial Ruin,Malicious Hexes,Heaven's Eye,Scholar's Resolve,Cosmic Storms,Aetheric Currents"),
      priest: gemTable(
        "Primordial Warding,Saint's Piety,Saint's Hands,The Mother's Gift,Saint's Clarity,The Mother's Soul",
      ),
    }),
  ),
  gemDescriptions: inEditor(table({ name: words(), description: words() })),
  mapping: inEditor(
    group({
      preset: toggle(true),
      level: words(),
      mainClass: words(),
      tags: words(),
      hitDie: words(),
      intuition: words(),
      skillBonus: words(),
      maxHp: words(),
      gold: words(),
    }),
  ),
  milestoneEffects: editable(names),
  multiclassPicks: editable(names),
  fateTable: editable(words()),
});

export type TwentySidedConfig = InferOutput<typeof twentySidedSettings>;
export type ClassData = TwentySidedConfig["classes"][number];
export type FeatureData = ClassData["features"][number];
export type Ability = TwentySidedConfig["feats"][number];
export type GemTag = keyof TwentySidedConfig["gemTables"];
export type Mapping = TwentySidedConfig["mapping"];
