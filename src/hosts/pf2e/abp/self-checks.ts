import { config } from "../../../foundry/config";
import { PROGRESS_FLAG } from "../../../foundry/ledger";
import { MODULE_ID } from "../../../foundry/module";
import { temporaryActor } from "../../../foundry/world";
import type { ConfigPatch } from "../../../rules/config";
import { TOP_LEVEL } from "../../../rules/numbers";
import { abpRules, APEX_INCLUDED, type AbpFacts } from "../../../rules/pf2e/abp/rules";
import { APEX_LEVEL, bonusAt, RISES, withApex } from "../../../rules/pf2e/abp/table";
import { Career } from "../../../rules/progression/career";
import { toStored } from "../../../rules/progression/stored";
import { text } from "../../../rules/text";
import type { Comparison, SelfCheck, Simulate } from "../../host";
import { pf2eConfig } from "../access";
import { blankCharacter, blankItem } from "../blank";
import { skillStatistic } from "./labels";
import type { Pc } from "./progression";
import type { Creature } from "../system";

const ON = { abp: { state: "on" } } satisfies ConfigPatch;
const WORN = { usage: { value: "worn" }, equipped: { carryType: "worn", invested: true } };

const figure = (name: string) => text(`abp.figure.${name}`);
const itemBonus = (selector: string, value: number) => ({ key: "FlatModifier", type: "item", selector, value });
const career = (facts: AbpFacts) => new Career(abpRules, config().abp, facts);
const flagsOf = ({ ledger }: ReturnType<typeof career>) => ({
  [MODULE_ID]: { [PROGRESS_FLAG]: toStored(ledger.entries) },
});

/** What the variant adds to each number, against the same character with the system's switch off for them. */
function gainOver<Name extends string>(
  under: Simulate,
  level: number,
  source: object,
  read: (actor: Pc) => Record<Name, number | undefined>,
  patch: ConfigPatch = ON,
): (name: Name) => number {
  const optedOut = foundry.utils.mergeObject({ flags: { [game.system.id]: { disableABP: true } } }, source);
  const [on, off] = [source, optedOut].map((one) =>
    under(patch, () => read(blankCharacter(level, structuredClone(one)) as Pc)),
  );
  return (name) => Number(on?.[name]) - Number(off?.[name]);
}

function automaticBonuses(under: Simulate): Comparison[] {
  return [4, 11, TOP_LEVEL].flatMap((level) => {
    const gain = gainOver(under, level, {}, ({ system, armorClass, perception, saves }) => ({
      attack: system.actions[0]?.totalModifier,
      dice: system.actions[0]?.item.system.damage.dice,
      defense: armorClass?.value,
      perception: perception.mod,
      saves: saves?.will?.mod,
    }));
    return (Object.keys(RISES) as (keyof typeof RISES)[]).map((name) => ({
      label: text("abp.figure.atLevel", { figure: figure(name), level }),
      expected: bonusAt(RISES[name], level),
      actual: gain(name),
    }));
  });
}

function skillPotency(under: Simulate): Comparison[] {
  const lore = blankItem("lore", "Sailing Lore");
  const picks = career({ level: TOP_LEVEL, skills: [lore._id, ...Object.keys(pf2eConfig().skills)], apex: "str" });
  for (const { id } of picks.replay().pending) {
    const open = picks.replay().pending[0]?.options.find(({ refusal }) => !refusal);
    picks.choose(id, open?.value ?? null);
  }
  const potency = Object.entries(picks.replay().state.potency);
  const gain = gainOver(under, TOP_LEVEL, { items: [lore], flags: flagsOf(picks) }, (actor) =>
    Object.fromEntries(potency.map(([skill]) => [skill, skillStatistic(actor, skill)?.mod])),
  );
  return potency.map(([skill, expected], index) => ({
    label: skill === lore._id ? figure("lore") : text("abp.figure.skill", { number: index }),
    expected,
    actual: gain(skill),
  }));
}

function equipment(under: Simulate): Comparison[] {
  const bomb = blankItem("weapon", "Bomb", { group: "bomb", category: "martial", damage: { dice: 1, die: "d8" } });
  const tool = blankItem("equipment", "Tool", { ...WORN, rules: [itemBonus("perception", 4)] });
  const spell = blankItem("effect", "Spell Effect: Keen Eyes", { rules: [itemBonus("perception", 1)] });
  const gainWith = (...items: object[]) =>
    gainOver(
      under,
      12,
      { items },
      (actor) => ({ kept: actor.perception.mod, bombDice: actor.itemTypes.weapon[0]?.system.damage.dice }),
      { abp: { state: "on", keepItemBonuses: ["nonMagical"] } },
    );
  const gain = gainWith(bomb, tool);
  // With the variant or without it, the tool's +4 is the best bonus and the bomb keeps its die.
  return [
    { label: figure("kept"), expected: 0, actual: gain("kept") },
    { label: figure("contested"), expected: 0, actual: gainWith(bomb, tool, spell)("kept") },
    { label: figure("bombDice"), expected: 0, actual: gain("bombDice") },
  ];
}

function runicWeapon(under: Simulate): Comparison[] {
  const level = 12;
  const sword = blankItem("weapon", "Sword", { damage: { dice: 1, die: "d8" } });
  const striking = { key: "ItemAlteration", itemId: sword._id, property: "runes-striking", mode: "upgrade", value: 1 };
  const spell = blankItem("effect", "Spell", { rules: [{ ...striking, fromEquipment: false }] });
  const actual = under(ON, () => {
    const { actions } = blankCharacter(level, { items: [sword, spell] }).system;
    return actions.find(({ item }) => item.id === sword._id)?.item.system.damage.dice;
  });
  return [{ label: figure("spellDice"), expected: 1 + bonusAt(RISES.dice, level), actual }];
}

function apex(under: Simulate): Comparison[] {
  const strength = (source: object) => under(ON, () => blankCharacter(APEX_LEVEL, source).system.abilities.str.mod);
  const build = { attributes: { apex: "str" } };
  const added = career({ level: APEX_LEVEL, skills: [], apex: "str", manual: true }).choose(APEX_INCLUDED, "add");
  const apexItem = blankItem("equipment", "Belt", {
    ...WORN,
    traits: { value: ["apex", "invested", "magical"] },
    apex: { attribute: "str", selected: true },
  });
  return [
    { label: figure("apex"), expected: withApex(0), actual: strength({ system: { build } }) },
    {
      label: figure("manualApex"),
      expected: withApex(4),
      actual: strength({ system: { build, abilities: { str: { mod: 4 } } }, flags: flagsOf(added) }),
    },
    { label: figure("apexItem"), expected: 0, actual: strength({ items: [apexItem] }) },
  ];
}

function creatures(under: Simulate): Comparison[] {
  const perception = (rules: object[]) =>
    under(ON, () => {
      const npc = temporaryActor({
        type: "npc",
        name: "Self-check",
        items: [blankItem("effect", "Elixir", { rules })],
      });
      return (npc as unknown as Creature).perception.mod;
    });
  return [
    { label: figure("npcBonus"), expected: 2, actual: perception([itemBonus("perception", 2)]) - perception([]) },
  ];
}

export const selfChecks: SelfCheck[] = [
  { feature: "abp.potency", run: automaticBonuses },
  { feature: "abp.potency", run: skillPotency },
  { feature: "abp.potency", run: equipment },
  { feature: "abp.potency", run: runicWeapon },
  { feature: "abp.apex", run: apex },
  { feature: "abp.creatures", run: creatures },
];
