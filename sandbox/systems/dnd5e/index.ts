import { address, CONFIG, game, Hooks, registerSheet, type SystemStandIn } from "../../core";
import { Actor5e } from "./actor";
import { AdvancementManager } from "./advancement-manager";
import { Item5e, MAX_LEVEL } from "./item";
import { answerRestRequests } from "./rest";
import { packs, PARTY_ID, samples } from "./samples";
import { BaseActorSheet, CharacterActorSheet } from "./sheet";

function init(): void {
  CONFIG.Actor.documentClass = Actor5e;
  CONFIG.Item.documentClass = Item5e;
  Object.assign(CONFIG, { DND5E: { maxLevel: MAX_LEVEL } });
  registerSheet("Actor", (document) => new BaseActorSheet({ document }));
  registerSheet("Actor", (document) => new CharacterActorSheet({ document }), ["character"]);
  game.settings.register("dnd5e", "disableAdvancements", {
    name: "Disable level-up automation",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });
  game.settings.register("dnd5e", "primaryParty", {
    scope: "world",
    type: Object,
    default: { actor: address.world === "default" ? PARTY_ID : null },
  });
  Object.defineProperty(game.actors, "party", {
    get: () => game.actors.get((game.settings.get("dnd5e", "primaryParty") as { actor: string | null }).actor) ?? null,
  });
}

export default {
  title: "Dungeons & Dragons Fifth Edition",
  version: "5.3.3",
  lang: {
    TYPES: {
      Actor: { character: "Player Character", npc: "Non-Player Character", group: "Group" },
      Item: { class: "Class", feat: "Feature", loot: "Loot" },
    },
  },
  load() {
    Object.assign(globalThis, { dnd5e: { applications: { advancement: { AdvancementManager } } } });
    Hooks.once("init", init);
    Hooks.on("renderChatMessageHTML", answerRestRequests);
  },
  samples,
  packs,
} satisfies SystemStandIn;
