import {
  ActorSheetV2,
  ChatMessage,
  flattenObject,
  HandlebarsApplicationMixin,
  registerSheet,
  registerTemplate,
  Roll,
  type SystemStandIn,
  USER_IDS,
} from "../../core";
import sheetTemplate from "./sheet.hbs?raw";

const TEMPLATE = "systems/plain/sheet.hbs";

/** Shows each stored value under its path, which is what a GM needs in order to map it. */
class PlainActorSheet extends HandlebarsApplicationMixin(ActorSheetV2) {
  static override DEFAULT_OPTIONS = {
    position: { width: 460 },
    form: { submitOnChange: true },
    actions: {
      roll(this: PlainActorSheet) {
        return new Roll("1d20").toMessage({ speaker: ChatMessage.getSpeaker({ actor: this.actor }) });
      },
    },
  };

  static override PARTS = { sheet: { template: TEMPLATE, scrollable: [""] } };

  override async _prepareContext(): Promise<object> {
    const fields = Object.entries(flattenObject({ system: this.actor._source.system }))
      .filter(([, value]) => typeof value === "number" || typeof value === "string")
      .map(([path, value]) => ({ path, value, type: typeof value === "number" ? "number" : "text" }));
    return { source: this.actor._source, fields, items: this.actor.items.contents };
  }
}

function hero(name: string, owner: string, level: number, hp: number, intuition: number): object {
  const system = { level, hp: { value: hp, max: hp }, intuition, skillBonus: 2, gold: 10 };
  return { name, type: "character", system, ownership: { default: 0, [owner]: 3 } };
}

/** A system that the module has never heard of: free-form data, and no rules. */
export default {
  title: "Plain",
  version: "1.0.0",
  lang: { TYPES: { Actor: { character: "Character", npc: "Non-player character" }, Item: { item: "Item" } } },
  load() {
    registerTemplate(TEMPLATE, sheetTemplate);
    registerSheet("Actor", (document) => new PlainActorSheet({ document }));
  },
  samples: () => ({
    Actor: [
      hero("Wren Tallow", USER_IDS.player, 1, 10, 2),
      hero("Osric Vane", USER_IDS.player, 1, 8, 0),
      hero("Ilka Marsh", USER_IDS.player2, 1, 6, 3),
      { name: "Bog Lurker", type: "npc", system: { level: 2, hp: { value: 18, max: 18 } } },
    ],
    Item: [{ name: "Lantern", type: "item", system: { description: "<p>Lights 30 feet.</p>" } }],
  }),
} satisfies SystemStandIn;
