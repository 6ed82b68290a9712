import {
  freeArchetypeRules,
  type FreeArchetypeFacts,
  type FreeArchetypeState,
} from "../../../rules/pf2e/free-archetype/rules";
import type { Progression } from "../../progression";
import { hasInnateTrait, isActor } from "../access";
import { slotAt } from "./feats";

export const freeArchetypeProgression: Progression<"freeArchetype", FreeArchetypeFacts, FreeArchetypeState> = {
  variant: "freeArchetype",
  rules: freeArchetypeRules,
  facts(actor) {
    if (!isActor(actor, "character") || ["minion", "eidolon"].some((trait) => hasInnateTrait(actor, trait)))
      return undefined;
    const slots = actor.itemTypes.feat.flatMap(({ system }) => slotAt(system.location) ?? []);
    return { level: actor.level, filled: slots.filter(({ free }) => free).map(({ level }) => level) };
  },
};
