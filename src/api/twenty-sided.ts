import * as v from "valibot";
import { storedSetting } from "../foundry/settings";
import { PARTY_SETTING } from "../hosts/generic/host";
import { tableActions } from "../hosts/generic/port";
import { experienceFields, type Experience } from "../rules/twenty-sided/party-state";
import { lazily } from "./lazily";

const loadParty = (): Promise<typeof import("../actions/twenty-sided/party")> =>
  import("../actions/twenty-sided/party");
tableActions.load = loadParty;

export const twentySidedApi = {
  party: {
    get state(): Experience {
      const schema = v.object(experienceFields);
      const stored = storedSetting(PARTY_SETTING);
      return v.parse(schema, v.is(schema, stored) ? stored : {});
    },
    ...lazily(loadParty, "add", "remove", "milestone", "addExperience", "longRest", "undo", "award"),
  },
  twentySided: {
    ...lazily(() => import("../actions/twenty-sided/character"), "setCharacter", "systemLevelUp"),
    ...lazily(
      () => import("../actions/twenty-sided/changes"),
      "changeable",
      "requestChange",
      "approveChange",
      "declineChange",
      "applyChange",
    ),
    ...lazily(() => import("../actions/twenty-sided/game-data"), "pasteFeatures", "pasteFeats", "useProficiencyBonus"),
  },
};
