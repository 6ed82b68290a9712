import { Feature } from "../../../foundry/feature";
import { notify } from "../../../foundry/notify";
import type { Host } from "../../host";
import { inForce } from "../../running";
import { pf2e, PF2E_SYSTEMS } from "../access";
import { whileBuilding } from "./modifier";
import { reductionOf, STAT_BLOCKS } from "./reduction";
import { correctRules, reduceBattleForms } from "./rule-elements";
import { reduceStatBlock } from "./statistics";
import type { AnyActor, CheckContext, EnrichOptions, RollData } from "./system";

const MAY_HOLD_LEVEL = /dc|d20|\+\d|\bac\b|difficulty-class/i;
const RAW_LINK = /@Check\[(?!flat\|)|\[\[(?:\/act|.{0,24}d20)/i;

/** Marks an update that holds a number which the user really typed. */
export const TYPED = "vpTyped";

const feature = (name: string): Feature => new Feature(`noLevel.${name}`, () => inForce("noLevel"));
const derivation = (type: string): string => `CONFIG.PF2E.Actor.documentClasses.${type}.prototype.prepareDerivedData`;
const live = (): Promise<typeof import("./live")> => import("./live");

interface ArmorChange {
  system?: { attributes?: { ac?: { value?: number } } };
}

/** The hazard sheet's form holds the prepared AC. This stops it where the guard on that sheet has not. */
function dropPreparedAc(actor: AnyActor, { system }: ArmorChange, options: object): void {
  const ac = system?.attributes?.ac;
  if (ac && actor.type === "hazard" && !(TYPED in options) && reductionOf(actor)?.level) {
    if (ac.value !== actor.armorClass?.value) return;
    delete ac.value;
    notify("warn", { key: "noLevel.sheet.dropped", data: { name: actor.name } });
  }
}

/**
 * Spares the fetching of the parser. The chat log is drawn at start-up, and its cards were converted when they were
 * posted: what is left there is a raw link, as in a roll's note, in the message of an actor who may own it.
 */
function needsParser(html: string, options?: EnrichOptions): boolean {
  const data = options?.rollData as RollData | undefined;
  return data?.vpChat ? !!data.actor && RAW_LINK.test(html) : MAY_HOLD_LEVEL.test(html);
}

function install(): void {
  for (const type of STAT_BLOCKS) {
    feature(type).around(derivation(type), (actor: AnyActor, next: () => unknown) => {
      reduceStatBlock(actor);
      return whileBuilding(next);
    });
  }

  const rules = feature("rules");
  rules.before(derivation("npc"), correctRules);
  rules.before(derivation("character"), correctRules);
  rules.after(derivation("character"), reduceBattleForms);

  const text = feature("text");
  text.around("CONFIG.ChatMessage.documentClass.prototype.getRollData", (_, next: () => RollData) => ({
    ...next(),
    vpChat: true,
  }));
  text.around(
    "game.pf2e.TextEditor.enrichHTML",
    async (
      _,
      next: (html: unknown, options?: EnrichOptions) => Promise<string>,
      html: string,
      options?: EnrichOptions,
    ) => next(needsParser(html, options) ? (await import("./text")).convertFor(html, options ?? {}) : html, options),
  );

  const checks = feature("checks");
  checks.around(
    "game.pf2e.Check.roll",
    async (_, next: (...args: unknown[]) => unknown, ...args: [unknown, CheckContext?]) => {
      if (args[1]?.dc) (await live()).convertCheck(args[1]);
      return next(...args);
    },
  );
  checks.on("renderDialog", async (_, page: JQuery) => (await live()).followTreatWounds(page[0]));

  const sheets = feature("sheets");
  sheets.on("preUpdateActor", dropPreparedAc);
  for (const hook of ["renderActorSheet", "renderActorSheetV2"]) {
    sheets.on(hook, async ({ actor }: { actor: AnyActor }, page: JQuery | HTMLElement) => {
      if (STAT_BLOCKS.includes(actor.type)) (await live()).decorateSheet(actor, page);
    });
  }
  sheets.on("updateFolder", async (folder, changes) => (await live()).followFolder(folder, changes));
}

export const noLevelHost: Host = {
  variant: "noLevel",
  systems: PF2E_SYSTEMS,
  actorTypes: [...STAT_BLOCKS, "character", "familiar", "loot"],
  native: { keys: /\.proficiency/, isOn: () => pf2e().settings.variants.pwol.enabled },
  install,
  load: () => import("./detail"),
};
