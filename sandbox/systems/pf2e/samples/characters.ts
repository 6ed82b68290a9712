import { type Data, game, mergeObject, USER_IDS } from "../../../core";
import { coinSource } from "../actors/inventory";
import type { Attribute } from "../config";
import { buildPacks, idFor } from "../packs";
import { PACK_RECORDS } from "./pack-records";

/** A copy of a record from the table's packs, as an actor would own it. */
export function owned(name: string, system: object = {}): object {
  for (const { collection, documents } of buildPacks(game.system.id === "sf2e" ? "sf2e" : "pf2e", PACK_RECORDS)) {
    const source = (documents as Data[]).find((document) => document.name === name);
    if (source)
      return mergeObject(source, {
        system,
        folder: null,
        _stats: { compendiumSource: `Compendium.${collection}.Item.${source._id}` },
      });
  }
  throw new Error(`The sample packs hold no ${name}.`);
}

const chosen = (first: Attribute, second: Attribute) => ({
  boosts: { 0: { selected: first }, 1: { selected: second } },
});
const held = { equipped: { carryType: "held", handsHeld: 1 } };
const worn = { equipped: { carryType: "worn", inSlot: true, invested: true } };

interface Sample {
  level: number;
  hp: number;
  boosts: Record<number, Attribute[]>;
  ranks?: Record<string, number>;
  items: object[];
}

function character(name: string, { level, hp, boosts, ranks = {}, items }: Sample): { _id: string } & Data {
  const skills = Object.fromEntries(Object.entries(ranks).map(([slug, rank]) => [slug, { rank }]));
  const system = {
    details: { level: { value: level } },
    attributes: { hp: { value: hp } },
    build: { attributes: { boosts } },
    skills,
  };
  return { _id: idFor(name), name, type: "character", system, items, ownership: { default: 0, [USER_IDS.player]: 3 } };
}

export function sampleCharacters(): ({ _id: string } & Data)[] {
  return [
    character("Mira", {
      level: 3,
      hp: 38,
      boosts: { 1: ["dex", "con", "wis", "cha"] },
      ranks: { stealth: 1, thievery: 2, acrobatics: 1, deception: 1, medicine: 1 },
      items: [
        owned("Human", chosen("dex", "int")),
        owned("Mill Hand", chosen("con", "dex")),
        owned("Rogue"),
        owned("Rapier", held),
        owned("Leather Armor", worn),
        { name: "River Lore", type: "lore", system: { proficient: { value: 1 } } },
        coinSource("gp", 42),
      ],
    }),
    character("Torvald", {
      level: 9,
      hp: 125,
      boosts: { 1: ["str", "dex", "con", "wis"], 5: ["str", "con", "wis", "cha"] },
      ranks: { athletics: 2, intimidation: 2, medicine: 3, survival: 1 },
      items: [
        owned("Human", chosen("str", "con")),
        owned("Mill Hand", chosen("str", "wis")),
        owned("Fighter"),
        owned("Drilled to Mastery", { location: idFor("Fighter") }),
        owned("Longsword", { ...held, runes: { potency: 1, striking: 1, property: ["flaming"] } }),
        owned("Breastplate", { ...worn, runes: { potency: 1, resilient: 1, property: [] } }),
        owned("Felt-Soled Boots", worn),
        owned("Marsh Adder Venom"),
        coinSource("gp", 310),
      ],
    }),
    character("Pip", {
      level: 0,
      hp: 9,
      boosts: { 1: ["dex", "con", "int", "cha"] },
      items: [owned("Human", chosen("dex", "str")), owned("Mill Hand", chosen("str", "cha")), owned("Dagger", held)],
    }),
  ];
}
