import type { HostActor } from "../../../foundry/documents";
import { Feature } from "../../../foundry/feature";
import type { Host } from "../../host";
import { inForce } from "../../running";
import { CHARACTER, isActor, pf2e, PF2E_SYSTEMS } from "../access";
import type { Character, FeatItem } from "../system";
import type { Written } from "./guard";
import { capScalingFeats, suppressDormantFeats } from "./prepare";

type Write = (data: Written[], options?: { parent?: HostActor | null }) => Promise<unknown>;

const feature = (name: string): Feature => new Feature(`freeArchetype.${name}`, () => inForce("freeArchetype"));
const guard = () => import("./guard");
const namesSlot = (written: Written): boolean =>
  /^(archetype|class)-/.test(String(written["system.location"] ?? written.system?.location));

export const freeArchetypeHost: Host = {
  variant: "freeArchetype",
  systems: PF2E_SYSTEMS,
  actorTypes: ["character"],
  native: { keys: /freeArchetypeVariant/, isOn: () => pf2e().settings.variants.fa },
  install() {
    feature("dormancy").before(`${CHARACTER}.prepareDataFromItems`, suppressDormantFeats);
    feature("cap").before(`${CHARACTER}.prepareDerivedData`, capScalingFeats);

    // A refusal any later than this would still evict the slot's feat. The collection is new at each preparation.
    const slots = feature("slots");
    slots.after(`${CHARACTER}.prepareDerivedData`, (actor: Character & HostActor) => {
      for (const holder of [actor.feats, actor.feats.get("archetype"), actor.feats.get("class")]) {
        if (!holder) continue;
        const insert = holder.insertFeat.bind(holder) as (feat: FeatItem, target: unknown) => Promise<unknown[]>;
        holder.insertFeat = async (feat: FeatItem, target: unknown) =>
          (await slots.attempt(async () => (await guard()).refusesDrop(actor, feat, target)))
            ? []
            : insert(feat, target);
      }
    });

    // Other modules write feats straight into slots. The pre-create hook would not do: it cannot wait for a compendium,
    // it sees one feat of a batch, and the system has asked the feat's questions and added its grants by then.
    const writes = feature("writes");
    for (const method of ["createDocuments", "updateDocuments"]) {
      writes.around(
        `CONFIG.Item.documentClass.${method}`,
        (_self: unknown, write: Write, ...[data, options]: Parameters<Write>) => {
          const actor = options?.parent;
          return isActor(actor, "character") && data.some(namesSlot)
            ? guard().then(async ({ allowedWrites }) => write(await allowedWrites(actor, data), options))
            : write(data, options);
        },
      );
    }
  },
  load: () => import("./detail"),
};
