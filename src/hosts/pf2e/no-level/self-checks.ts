import { temporaryActor } from "../../../foundry/world";
import { convertNumber } from "../../../rules/pf2e/no-level/convert";
import { proficiencyBonuses, treatWoundsDc } from "../../../rules/pf2e/no-level/proficiency";
import { text } from "../../../rules/text";
import type { Comparison, SelfCheck, Simulate } from "../../host";
import { inForce } from "../../running";
import { config } from "../../../foundry/config";
import { pf2e, systemFlags } from "../access";
import type { Flags, Pf2eActor } from "../system";
import { character, FORM_AC, hazard, npc, vehicle } from "./specimens";
import type { RollData, TextTools } from "./system";

const ON = { noLevel: { state: "on" } } as const;

const labelled = (subject: string, what: string): Comparison["label"] =>
  text("noLevel.selfCheck.of", {
    subject: text(`noLevel.selfCheck.${subject}`),
    what: text(`noLevel.${what.includes(".") ? what : `selfCheck.${what}`}`),
  });

const less = (printed: number, level: number, adjustment = 0): number =>
  convertNumber(printed, "modifier", { level, adjustment }).value;

/** Builds the actor under the variant, and compares the number at each path with what the rules give. */
function compare(under: Simulate, subject: string, source: object, rows: [string, string, number][]): Comparison[] {
  return under(ON, () => {
    const actor = temporaryActor(source);
    return rows.map(([what, path, expected]) => ({
      label: labelled(subject, what),
      expected,
      actual: foundry.utils.getProperty(actor, path) as unknown,
    }));
  });
}

function checkNpc(under: Simulate): Comparison[] {
  const entry = "itemTypes.spellcastingEntry.0.statistic";
  return [
    ...compare(under, "npc", npc(), [
      ["statistics.ac", "armorClass.value", less(28, 9)],
      ["statistics.fortitude", "saves.fortitude.mod", less(18, 9)],
      ["statistics.perception", "perception.mod", less(19, 9)],
      ["strike", "system.actions.0.totalModifier", less(21, 9)],
      ["spellDc", `${entry}.dc.value`, less(28, 9)],
      ["spellAttack", `${entry}.check.mod`, less(20, 9)],
      ["skill", "skills.athletics.mod", less(20, 9)],
      ["lore", "skills.warfare-lore.mod", less(16, 9)],
      ["unlisted", "skills.stealth.mod", 3],
      ["recall", "identificationDCs.standard.dc", less(26, 9)],
      ["hp", "system.attributes.hp.max", 150],
    ]),
    ...compare(under, "elite", npc("elite"), [["statistics.ac", "armorClass.value", less(28, 10, 2)]]),
  ];
}

function checkRules(under: Simulate): Comparison[] {
  const [untrained = 0, , expert = 0] = proficiencyBonuses(-2);
  return [
    ...compare(under, "character", character(), [
      ["trained", "skills.medicine.mod", expert],
      ["untrained", "skills.arcana.mod", untrained],
    ]),
    ...compare(under, "character", character({ withEffects: true }), [
      ["trained", "skills.medicine.mod", expert],
      ["improvised", "skills.arcana.mod", 0],
      ["form", "armorClass.value", FORM_AC],
    ]),
  ];
}

async function checkText(under: Simulate): Promise<Comparison[]> {
  const links = "@Check[will|dc:28] @Check[flat|dc:15] [[/act escape dc=26]] [[/r 1d20+19]]";
  const { TextEditor } = pf2e() as unknown as TextTools;
  const html = await under(ON, () => {
    const options = { rollData: { actor: temporaryActor(npc()) } };
    return TextEditor.enrichHTML(`<p>${links}</p>`, options);
  });
  const page = new DOMParser().parseFromString(html, "text/html");
  const dcOf = (selector: string): number => Number(page.querySelector<HTMLElement>(selector)?.dataset.pf2Dc);
  const formula = page.querySelector<HTMLElement>("[data-formula]")?.dataset.formula?.replaceAll(" ", "");
  const Message = CONFIG.ChatMessage.documentClass as unknown as new (data: object) => { getRollData(): RollData };
  const isMarked = under(ON, () => new Message({ content: links, author: game.user.id }).getRollData().vpChat);
  return [
    { label: labelled("npc", "check"), expected: less(28, 9), actual: dcOf('[data-pf2-check="will"]') },
    { label: labelled("npc", "flat"), expected: 15, actual: dcOf('[data-pf2-check="flat"]') },
    { label: labelled("npc", "action"), expected: less(26, 9), actual: dcOf("[data-pf2-action]") },
    { label: labelled("npc", "roll"), expected: `1d20+${less(19, 9)}`, actual: formula },
    { label: text("noLevel.selfCheck.chat"), expected: true, actual: isMarked },
  ];
}

/** A roll outlasts any simulation, so this case runs only under the real settings. It posts nothing. */
async function checkTreatWounds(): Promise<Comparison[]> {
  if (!inForce("noLevel") || config().noLevel.treatWounds !== "noLevel") return [];
  const healer = temporaryActor(character({ medicine: 3 })) as unknown as Pf2eActor;
  const medicine = healer.getStatistic("medicine") as unknown as { roll(options: object): Promise<unknown> };
  let context: unknown;
  await medicine.roll({
    dc: { value: 30 },
    extraRollOptions: ["action:treat-wounds"],
    skipDialog: true,
    createMessage: false,
    callback: (_roll: unknown, _outcome: unknown, message: { flags: Flags }) =>
      (context = systemFlags(message).context),
  });
  const actual = (context as { dc?: { value: number } } | undefined)?.dc?.value;
  return [{ label: labelled("character", "treatWounds"), expected: treatWoundsDc(30, 3), actual }];
}

export const selfChecks: SelfCheck[] = [
  { feature: "noLevel.npc", run: checkNpc },
  {
    feature: "noLevel.hazard",
    run: (under) =>
      compare(under, "hazard", hazard, [
        ["statistics.ac", "armorClass.value", less(27, 8)],
        ["statistics.fortitude", "saves.fortitude.mod", less(19, 8)],
        ["statistics.stealth", "system.attributes.stealth.dc", less(28, 8)],
        ["strike", "system.actions.0.totalModifier", less(21, 8)],
      ]),
  },
  {
    feature: "noLevel.vehicle",
    run: (under) =>
      compare(under, "vehicle", vehicle, [
        ["statistics.ac", "armorClass.value", less(25, 10)],
        ["statistics.fortitude", "saves.fortitude.mod", less(19, 10)],
      ]),
  },
  { feature: "noLevel.rules", run: checkRules },
  { feature: "noLevel.text", run: checkText },
  { feature: "noLevel.checks", run: checkTreatWounds },
];
