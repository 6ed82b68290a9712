import { config } from "../../../foundry/config";
import { isLockWaived } from "../../../rules/pf2e/free-archetype/legality";
import {
  EXCEPTION,
  readPlea,
  slotLevels,
  type FreeArchetypeFacts,
  type FreeArchetypeState,
} from "../../../rules/pf2e/free-archetype/rules";
import { TOP_LEVEL } from "../../../rules/numbers";
import { text, type Text } from "../../../rules/text";
import type { Guide } from "../../guide";
import { windows } from "../../port";
import { freeArchetypeProgression } from "./progression";

/** What the free slots may hold at this table. */
export function scopeInWords(): Text {
  const settings = config().freeArchetype;
  const archetypes = settings.archetypes.slice(0, settings.scope === "single" ? 1 : undefined);
  const scope = settings.scope === "any" ? "any" : archetypes.length > 0 ? "limited" : "unset";
  return text(`freeArchetype.scope.${isLockWaived(settings) ? "waived" : "locked"}`, {
    scope: text(`freeArchetype.scope.${scope}`, { archetypes }),
  });
}

export const freeArchetypeGuide: Guide<FreeArchetypeFacts, FreeArchetypeState> = {
  progression: freeArchetypeProgression,
  gains: () => [],
  asks: (level) => (slotLevels(TOP_LEVEL).includes(level) ? [text("freeArchetype.slot")] : []),
  option: ({ value }) => ({ label: value }),

  describe(entry) {
    const plea = Object.values<string>(EXCEPTION).includes(entry.choice) && readPlea(entry);
    return plea ? text(`freeArchetype.log.${entry.choice}`, { feat: plea.name }) : text("freeArchetype.unreadable");
  },

  step: ({ choice }, { replay }) => ({
    hint: choice.id === replay.pending[0]?.id ? scopeInWords() : undefined,
    template: "archetype-slot",
    data: { level: choice.level },
  }),

  notes: ({ saved }) => saved.state.requests.map(({ name }) => text("freeArchetype.waiting", { feat: name })),

  command: (_name, { level }, { actor }) => windows.open("archetypeFeats", actor, { level: Number(level) }),
};
