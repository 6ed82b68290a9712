/** Sources for the self-check's actors, which exist only in memory. */

import { blankItem } from "../blank";

export const FORM_AC = 18;

const strike = blankItem("melee", "Blade", {
  bonus: { value: 21 },
  damageRolls: { first: { damage: "2d8+9", damageType: "slashing" } },
});

function statBlock(type: string, level: number, system: object, items: object[] = []): object {
  return { type, name: type, system: { details: { level: { value: level } }, ...system }, items };
}

export function npc(adjustment: "elite" | null = null): object {
  const system = {
    abilities: { dex: { mod: 3 } },
    attributes: { ac: { value: 28 }, hp: { value: 150, max: 150 }, adjustment },
    perception: { mod: 19 },
    saves: { fortitude: { value: 18 } },
    skills: { athletics: { base: 20 } },
  };
  const spells = { prepared: { value: "innate" }, tradition: { value: "arcane" }, spelldc: { value: 20, dc: 28 } };
  const items = [
    strike,
    blankItem("lore", "Warfare Lore", { mod: { value: 16 } }),
    blankItem("spellcastingEntry", "Spells", spells),
  ];
  return statBlock("npc", 9, system, items);
}

export const hazard = statBlock(
  "hazard",
  8,
  {
    attributes: { ac: { value: 27 }, hp: { value: 60, max: 60 }, stealth: { value: 18 } },
    saves: { fortitude: { value: 19 } },
  },
  [strike],
);

export const vehicle = statBlock("vehicle", 10, {
  attributes: { ac: { value: 25 }, hp: { value: 170, max: 170 } },
  saves: { fortitude: { value: 19 } },
});

export function character({ withEffects = false, medicine = 2 } = {}): object {
  const rules = [
    { key: "FlatModifier", selector: "skill-check", type: "proficiency", value: "@actor.level" },
    { key: "BattleForm", overrides: { armorClass: { modifier: `${FORM_AC} + @actor.level` } } },
  ];
  const effects = withEffects ? [blankItem("effect", "Effect", { rules })] : [];
  return statBlock("character", 9, { skills: { medicine: { rank: medicine } } }, effects);
}
