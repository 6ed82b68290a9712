import { temporaryActor } from "../../foundry/world";
import { say } from "../../rules/twenty-sided/journey";
import { valueAt } from "../generic/mapping";
import type { Comparison, SelfCheck } from "../host";
import { dnd5eAdapter } from "./adapter";
import { hitDieValue } from "./heroic";
import { featSource, gemSource } from "./items";
import { asCharacter, managerClass, type Character } from "./system";

const CLASS_ID = "vpSelfCheckClass";
const GEM_ID = "vpSelfCheckGem00";
const FEAT_ID = "vpSelfCheckFeat0";
const ADVANCEMENT_ID = "vpSelfCheckHitPt";

/** Five levels of a d10 class, of which the second has the given Hit Die. */
function character(second: "max" | number): Character {
  const hitPoints = { _id: ADVANCEMENT_ID, type: "HitPoints", value: { 1: "max", 2: second, 3: 5, 4: 5, 5: 5 } };
  const system = {
    identifier: "test",
    levels: 5,
    hd: { denomination: "d10" },
    advancement: { [ADVANCEMENT_ID]: hitPoints },
  };
  const items = [
    { _id: CLASS_ID, name: "test", type: "class", system },
    { _id: GEM_ID, ...gemSource({ name: "test", grade: 0 }) },
    { _id: FEAT_ID, ...featSource("test") },
  ];
  return asCharacter(temporaryActor({ name: "test", type: "character", items }));
}

export const dnd5eChecks: readonly SelfCheck[] = [
  {
    feature: "twentySided.dnd5e",
    run(): Comparison[] {
      const rolled = character(4);
      const { level = "", gold = "" } = dnd5eAdapter.mapping;
      const subtype = (id: string): unknown => valueAt(rolled.items.get(id) ?? {}, "system.type.value");
      const gained = character("max").system.attributes.hp.max - rolled.system.attributes.hp.max;
      const { forLevelChange, forNewItem } = managerClass();
      return [
        { label: say("field.level.label"), expected: 5, actual: valueAt(rolled, level) },
        { label: say("field.hitDie.label"), expected: 10, actual: dnd5eAdapter.classes(rolled)[0]?.die },
        { label: say("field.gold.label"), expected: 0, actual: valueAt(rolled._source, gold) },
        { label: say("check.rolled"), expected: 4, actual: hitDieValue(rolled, { classId: CLASS_ID, classLevel: 2 }) },
        { label: say("check.heroic"), expected: 10 - 4, actual: gained },
        {
          label: say("check.proficiency"),
          expected: dnd5eAdapter.proficiency[5],
          actual: valueAt(rolled, "system.attributes.prof"),
        },
        { label: say("check.items"), expected: ["gem", "feat"], actual: [GEM_ID, FEAT_ID].map(subtype) },
        {
          label: say("check.manager"),
          expected: ["function", "function"],
          actual: [typeof forLevelChange, typeof forNewItem],
        },
      ];
    },
  },
];
