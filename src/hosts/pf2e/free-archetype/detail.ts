import { notifyError } from "../../../foundry/notify";
import { text } from "../../../rules/text";
import type { HostDetail } from "../../host";
import { windows } from "../../port";
import { isActor, pf2e } from "../access";
import { simulateNative } from "../native-cache";
import { FREE_GROUP, strandedFeats, worldCharacters } from "./feats";
import { findings } from "./findings";
import { freeArchetypeGuide } from "./guide";
import { selfChecks } from "./self-checks";

const detail: HostDetail = {
  guide: freeArchetypeGuide,
  native: {
    wanted: () => ({ freeArchetypeVariant: true }),
    off: { freeArchetypeVariant: false },
    simulate: simulateNative,
  },
  findings,
  selfChecks,

  cautions: ({ freeArchetype: { scope, archetypes } }) =>
    scope !== "any" && archetypes.length === 0 ? [text("freeArchetype.finding.noScope")] : [],

  figures: (actor) =>
    isActor(actor, "character")
      ? [
          {
            label: text("freeArchetype.figure.slots"),
            value: Object.keys(actor.feats.get(FREE_GROUP)?.slots ?? {}).length,
          },
          { label: text("freeArchetype.figure.hp"), value: actor.system.attributes.hp.max },
        ]
      : [],

  refreshed() {
    const slotsAreGone = game.user.isActiveGM && !pf2e().settings.variants.fa;
    if (slotsAreGone && worldCharacters().some((actor) => strandedFeats(actor).length > 0)) {
      windows.open("leftoverFeats").catch(notifyError);
    }
  },
};

export default detail;
