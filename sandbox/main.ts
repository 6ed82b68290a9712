import { address, addPack, fail, game, Hooks, type SystemStandIn } from "./core";
import { failures } from "./core/failures";
import { installGlobals } from "./core/globals";
import { loadTranslations } from "./core/i18n";
import { installLibWrapper } from "./core/lib-wrapper";
import { loadModule } from "./core/packages";
import { goOnline } from "./core/presence";
import { fixDice } from "./core/roll";
import { counters, followWorld, openWorld, settled } from "./core/store";
import { notificationLog } from "./core/ui";
import { loadDocuments, loadSettings, seedWorld } from "./core/world";
import { renderShell, showFatalError } from "./shell";
import { setTheme } from "./shell/table-bar";

const systems = import.meta.glob<SystemStandIn>("./systems/*/index.ts", { import: "default" });

/** What tests and benchmarks may ask of the table itself. Foundry has none of it. */
const sandbox = Object.assign(counters, {
  failures,
  notifications: notificationLog,
  addPack,
  fixDice,
  setTheme,
  settled,
});

async function loadSystem(): Promise<SystemStandIn> {
  const load = systems[`./systems/${address.system === "sf2e" ? "pf2e" : address.system}/index.ts`];
  if (!load) throw new Error(`There is no stand-in for the system ${address.system}`);
  const system = await load();
  Object.assign(game.system, { title: system.title, version: system.version });
  system.load();
  return system;
}

/** Foundry's start-up, in Foundry's order. */
async function start(): Promise<void> {
  setTheme(address.theme);
  installGlobals();
  const system = await loadSystem();
  if (address.libwrapper === "on") installLibWrapper();
  const languages = await loadModule();
  const records = await openWorld(() => seedWorld(() => system.samples()));
  loadSettings(records);
  Hooks.callAll("init");
  loadTranslations([system.lang, ...languages]);
  Hooks.callAll("i18nInit");
  system.packs?.().forEach(addPack);
  loadDocuments(records);
  await goOnline();
  Hooks.callAll("setup");
  await renderShell();
  game.ready = true;
  Hooks.callAll("ready");
  followWorld();
}

Object.assign(globalThis, { sandbox });
start().catch((error: unknown) => {
  fail("The table could not start", error);
  showFatalError(error);
});
