import { config } from "../../foundry/config";
import { Refusal } from "../../rules/text";
import { gameDataFault } from "../../rules/twenty-sided/game-data";
import { VARIANT } from "../../rules/twenty-sided/journey";
import { MAPPED_FIELDS } from "../../rules/twenty-sided/profile";
import type { HostDetail } from "../host";
import { inForce } from "../running";
import { characterOf, sampleCharacters } from "./character";
import { figuresOf, guide } from "./guide";
import { addPartyButton } from "./host";
import { mappingFault } from "./mapping";
import { redrawSheets } from "./reactions";
import { selfChecks } from "./self-check";

const detail: HostDetail = {
  guide,
  selfChecks,
  findings: async () => (await import("./findings")).findings(),

  refreshed() {
    if (ui.actors?.rendered) addPartyButton(ui.actors.element);
    return redrawSheets();
  },

  figures(actor) {
    const state = characterOf(actor)?.state;
    if (!state) return [];
    return figuresOf(actor, state).map((figure) => (inForce(VARIANT) ? figure : { ...figure, value: "–" }));
  },

  vet({ twentySided: next }) {
    const { mapping } = next;
    const misnamed = gameDataFault(next);
    if (misnamed) throw new Refusal(misnamed);
    const changed = MAPPED_FIELDS.filter(
      (field) => mapping[field] && mapping[field] !== config().twentySided.mapping[field],
    );
    for (const field of changed) {
      const fault = mappingFault(field, mapping[field], sampleCharacters());
      if (fault) throw new Refusal(fault);
    }
  },
};

export default detail;
