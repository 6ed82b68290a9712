import { address, CONFIG, game, generation, Hooks, type SystemStandIn, ui } from "../../core";
import { AutomaticBonusProgression } from "./actors/bonus-progression";
import { activeParty } from "./actors/party";
import { restForTheNight, rollInlineLink } from "./chat/actions";
import { Check } from "./chat/check";
import { ENRICHERS, TextEditorPF2e } from "./chat/text-editor";
import { systemConfig } from "./config";
import { registerDocuments, TYPES } from "./documents";
import { showMetrics } from "./encounter";
import { Coins } from "./model/coins";
import { calculateXP } from "./model/difficulty";
import { CheckModifier, Modifier, StatisticModifier } from "./model/modifier";
import { Predicate } from "./model/predicate";
import { sluggify } from "./model/slug";
import { buildPacks } from "./packs";
import { PACK_RECORDS } from "./samples/pack-records";
import { sampleWorld } from "./samples/world";
import { cache, registerSettings } from "./settings";
import { registerSheets } from "./sheets";
import { compendiumBrowser } from "./sheets/compendium-browser";
import { treatWounds } from "./sheets/treat-wounds";

const system = address.system === "sf2e" ? "sf2e" : "pf2e";
const { config, strings } = systemConfig(system);

/** Both globals keep the name of pf2e under sf2e. What the real system does not expose is not here either. */
function init(): void {
  Object.assign(CONFIG, { PF2E: { ...config, ...registerDocuments() } });
  Object.assign(game, {
    pf2e: {
      Check,
      CheckModifier,
      Coins,
      Modifier,
      Predicate,
      StatisticModifier,
      TextEditor: TextEditorPF2e,
      actions: { restForTheNight, treatWounds },
      compendiumBrowser,
      gm: { calculateXP },
      settings: cache,
      system: { sluggify },
      variantRules: { AutomaticBonusProgression },
    },
  });
  Object.defineProperty(game.actors, "party", { get: activeParty });
  CONFIG.ux.TextEditor = TextEditorPF2e;
  CONFIG.TextEditor.enrichers.push(...ENRICHERS);
  registerSettings();
  registerSheets();
}

function ready(): void {
  for (const document of [...game.actors.filter(({ type }) => type === "familiar"), ...game.combats]) document.reset();
  ui.combat.render();
}

export default {
  title: system === "sf2e" ? "Starfinder Second Edition" : "Pathfinder Second Edition",
  version: { pf2e: generation < 14 ? "7.10.4" : "8.4.0", sf2e: generation < 14 ? "0.0.11" : "1.6.0" }[system],
  lang: { ...strings, TYPES },
  load() {
    Hooks.once("init", init);
    Hooks.once("ready", ready);
    Hooks.on("renderCombatTracker", showMetrics);
    document.addEventListener("click", (event) => void rollInlineLink(event));
    document.addEventListener("keydown", (event) => event.key === "Enter" && void rollInlineLink(event));
  },
  samples: sampleWorld,
  packs: () => buildPacks(system, PACK_RECORDS),
} satisfies SystemStandIn;
