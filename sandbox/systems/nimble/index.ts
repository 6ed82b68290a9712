import { CONFIG, Die, game, Hooks, registerSheet, type Context, type SystemStandIn, generation } from "../../core";
import { NimbleBaseActor } from "./actor";
import { ASSESS_STRINGS } from "./assess";
import { NimbleCharacter } from "./character";
import { drawCard } from "./chat";
import { nameTables } from "./config";
import { CharacterCreationDialog } from "./dialogs";
import { NimbleBaseItem } from "./item";
import "./nimble.css";
import { ModifierManager } from "./rolls";
import { samples } from "./samples";
import { PlayerCharacterSheet } from "./sheet";

class NimbleNPC extends NimbleBaseActor {}

const documentClasses: Record<string, typeof NimbleBaseActor> = {
  base: NimbleBaseActor,
  character: NimbleCharacter,
  npc: NimbleNPC,
  minion: NimbleNPC,
  soloMonster: NimbleNPC,
};

/** Its `prototype` is the base class's, so a wrapper there runs in the middle of a character's preparation. */
const ActorProxy = new Proxy(NimbleBaseActor, {
  construct: (base, [data, context]: [{ type?: string } | undefined, Context?]) =>
    new (documentClasses[data?.type ?? "base"] ?? base)(data, context),
});

function init(): void {
  const config = { ...nameTables(false), Actor: { documentClasses } };
  Object.assign(CONFIG, { NIMBLE: config });
  Object.assign(game, { nimble: { config, managers: { ModifierManager }, applications: { PlayerCharacterSheet } } });
  CONFIG.Actor.documentClass = ActorProxy;
  CONFIG.Item.documentClass = NimbleBaseItem;
  Object.assign(NimbleBaseActor, { createDialog: () => new CharacterCreationDialog().render(true) });
  Object.assign(Die.MODIFIERS, { khn: Die.MODIFIERS.kh, kln: Die.MODIFIERS.kl });
  registerSheet("Actor", (document: NimbleCharacter) => new PlayerCharacterSheet({ document }), ["character"]);
}

export default {
  title: "Nimble",
  version: generation < 14 ? "0.8.9" : "0.9.0",
  lang: {
    NIMBLE: { ui: { heroicActions: { assess: ASSESS_STRINGS } } },
    TYPES: {
      Actor: { character: "Character", npc: "NPC", minion: "Minion", soloMonster: "Solo Monster" },
      Item: {
        ancestry: "Ancestry",
        ancestryBonus: "Ancestry Bonus",
        background: "Background",
        boon: "Boon",
        class: "Class",
        feature: "Feature",
        object: "Object",
        spell: "Spell",
        subclass: "Subclass",
      },
    },
  },
  samples,
  load() {
    Hooks.once("init", init);
    Hooks.once("i18nInit", () =>
      Object.assign(CONFIG, { NIMBLE: { ...nameTables(true), Actor: { documentClasses } } }),
    );
    Hooks.once("ready", () => game.actors.filter(({ type }) => type === "character").forEach((hero) => hero.reset()));
    Hooks.on("renderChatMessageHTML", drawCard);
  },
} satisfies SystemStandIn;
