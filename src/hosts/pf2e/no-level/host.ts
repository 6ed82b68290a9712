import { Feature } from "../../../foundry/feature";
import { notify } from "../../../foundry/notify";
import type { Host } from "../../host";
import { inForce } from "../../running";
import { pf2e, PF2E_SYSTEMS } from "../access";
import { reductionOf, STAT_BLOCKS } from "./reduction";
import { correctRules, reduceBattleForms } from "./rule-elements";
import { reduceStatBlock } from "./statistics";
import type { AnyActor, CheckContext, EnrichOptions, RollData } from "./system";

/** Text without any of these has nothing to convert, and so does not fetch the parser. */
const MAY_HOLD_LEVEL = /dc|d20|\+\d|\bac\b|difficulty-class/i;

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

function install(): void {
  for (const type of STAT_BLOCKS) feature(type).before(derivation(type), reduceStatBlock);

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
    ) => next(MAY_HOLD_LEVEL.test(html) ? (await import("./text")).convertFor(html, options ?? {}) : html, options),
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
  sheets.on("renderActorSheet", async ({ actor }: { actor: AnyActor }, page: JQuery) => {
    if (STAT_BLOCKS.includes(actor.type)) (await live()).decorateSheet(actor, page[0]);
  });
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
