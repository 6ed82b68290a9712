import type { InferOutput } from "valibot";
import { TOP_LEVEL } from "../../numbers";
import {
  editable,
  integer,
  list,
  pick,
  ruling,
  table,
  toggle,
  variantSettings,
  withMeta,
  words,
} from "../../settings/fields";

const RESILIENT = ["Barbarian", "Champion", "Exemplar", "Fighter", "Guardian", "Monk", "Ranger"];

/** Archetypes and feats are named by their slug or by their name. */
export const freeArchetypeSettings = variantSettings({
  scope: pick("any", "list", "single"),
  archetypes: withMeta(list(words()), { editor: "archetypePicker" }),
  waiveLock: ruling(pick("whenRestricted", "always", "never")),
  allowSkillFeats: ruling(toggle()),
  scalingCap: ruling(pick("on", "off")),
  scalingFeats: editable(
    list(
      words(),
      RESILIENT.map((name) => `${name} Resiliency`),
    ),
  ),
  borrowedFeats: editable(
    table({ archetype: words(), feat: words(), level: integer(4, 1, TOP_LEVEL) }, [
      { archetype: "Mauler", feat: "Slam Down", level: 4 },
    ]),
  ),
});

export type FreeArchetypeConfig = InferOutput<typeof freeArchetypeSettings>;
