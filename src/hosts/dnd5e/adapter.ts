import { range, TOP_LEVEL } from "../../rules/numbers";
import type { SystemAdapter } from "../generic/adapter";
import { changeLevel, isAdvancing } from "./advancement";
import { HEROIC_KEEPER, heroicKeeper, heroicPossession, heroicWarnings } from "./heroic";
import { ADVANCED_KEEPER, advancedKeeper, featSource, gemSource, levelNeeded, linkedPossession } from "./items";
import { classItems, primaryParty } from "./system";

export const dnd5eAdapter: SystemAdapter = {
  mapping: { level: "system.details.level", maxHp: "system.attributes.hp.max", gold: "system.currency.gp" },
  classes: (actor) =>
    classItems(actor).map(({ id, name, system }) => ({
      id,
      name,
      levels: system.levels,
      die: Number(system.hd.denomination.slice(1)),
    })),
  proficiency: range(0, TOP_LEVEL).map((level) => Math.floor((level + 7) / 4)),
  party: primaryParty,
  changeLevel,
  isAdvancing,
  gemSource,
  featSource,
  levelNeeded,
  linkedPossession,
  heroicPossession,
  heroicWarnings,
  keepers: { [HEROIC_KEEPER]: heroicKeeper, [ADVANCED_KEEPER]: advancedKeeper },
};
