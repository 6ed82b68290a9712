import type { Samples } from "../../../core";
import { coinSource } from "../actors/inventory";
import { idFor } from "../packs";
import { owned, sampleCharacters } from "./characters";

const paragraph = (text: string): string => `<p>${text}</p>`;
const saves = (fortitude: number, reflex: number, will: number) => ({
  fortitude: { value: fortitude },
  reflex: { value: reflex },
  will: { value: will },
});
const ability = (name: string, text: string) => ({
  name,
  type: "action",
  system: { description: { value: paragraph(text) } },
});

function strike(name: string, bonus: number, damage: string, damageType: string): object {
  return { name, type: "melee", system: { bonus: { value: bonus }, damageRolls: { main: { damage, damageType } } } };
}

function actor(
  name: string,
  type: string,
  level: number,
  system: { details?: object; [field: string]: unknown },
  items: object[] = [],
) {
  return {
    _id: idFor(name),
    name,
    type,
    items,
    system: { ...system, details: { level: { value: level }, ...system.details } },
  };
}

const defenses = (ac: number, hp: number, details = "") => ({ ac: { value: ac, details }, hp: { value: hp, max: hp } });

const MIRE_WARDEN = actor(
  "Mire Warden",
  "npc",
  9,
  {
    attributes: defenses(28, 155, "(30 behind its reed shield)"),
    perception: { mod: 18 },
    saves: saves(18, 15, 20),
    skills: {
      nature: { base: 20 },
      stealth: { base: 17, special: [{ base: 21, label: "in marshes", predicate: ["terrain:swamp"] }] },
    },
    spellcasting: { rituals: { dc: 28 } },
  },
  [
    strike("Root Staff", 21, "2d10+11", "bludgeoning"),
    { name: "Marsh Lore", type: "lore", system: { mod: { value: 19 } } },
    {
      name: "Primal Innate Spells",
      type: "spellcastingEntry",
      system: { tradition: { value: "primal" }, spelldc: { value: 20, dc: 28 } },
    },
    ability(
      "Sucking Mud",
      "Each creature nearby attempts a @Check[reflex|dc:28] save or is stuck until it can [[/act escape dc=26]]{Escape}.",
    ),
    ability(
      "Fog Shroud",
      "An attacker must pass a @Check[flat|dc:5]. The fog counteracts light at [[/r 1d20+19 #Counteract]]{+19}.",
    ),
  ],
);

const TOLL_BANDIT = actor(
  "Toll Bandit",
  "npc",
  2,
  {
    attributes: defenses(18, 30),
    perception: { mod: 6 },
    saves: saves(7, 9, 5),
    skills: { intimidation: { base: 7 } },
  },
  [strike("Hatchet", 9, "1d6+4", "slashing"), coinSource("sp", 14)],
);

const CELLAR_RAT = actor(
  "Cellar Rat",
  "npc",
  -1,
  { attributes: defenses(15, 7), perception: { mod: 4 }, saves: saves(5, 7, 2), skills: { stealth: { base: 5 } } },
  [strike("Teeth", 6, "1d4+1", "piercing")],
);

const SLUICE_TRAP = actor(
  "Sluice Trap",
  "hazard",
  8,
  {
    attributes: { ...defenses(27, 64), hardness: 14, stealth: { value: 18, details: paragraph("(expert)") } },
    saves: saves(17, 13, 0),
    details: { disable: paragraph("@Check[thievery|dc:26] to jam the gate's ratchet.") },
  },
  [ability("Open the Gate", "Water fills the passage: @Damage[4d10[bludgeoning]] damage, @Check[reflex|dc:26|basic].")],
);

const FERRY = actor("Rope Ferry", "vehicle", 4, {
  attributes: { ...defenses(18, 60), hardness: 5, collisionDC: { value: 19 } },
  saves: { fortitude: { value: 11 } },
  details: { pilotingCheck: "Athletics (DC 21) or River Lore (DC 19)" },
});

const JOURNAL_PAGE = [
  "The mill door is swollen shut: @Check[athletics|dc:26] forces it.",
  "A master can read the water marks with @Check[nature|dc:30]. The ledger's cipher is DC 24.",
  "Each hour, roll a @Check[flat|dc:11] for a passing patrol.",
];

export function sampleWorld(): Samples {
  const characters = sampleCharacters();
  const members = characters.map(({ _id }) => ({ uuid: `Actor.${_id}` }));
  const adventure = idFor("The Drowned Mill");
  return {
    Actor: [
      ...characters,
      { name: "The Party", type: "party", system: { details: { members } }, ownership: { default: 2 } },
      MIRE_WARDEN,
      TOLL_BANDIT,
      CELLAR_RAT,
      SLUICE_TRAP,
      FERRY,
    ],
    Item: [owned("Marsh Adder Venom")],
    Folder: [{ _id: adventure, name: "The Drowned Mill", type: "JournalEntry" }],
    JournalEntry: [
      {
        name: "The Mill House",
        folder: adventure,
        pages: [{ name: "Ground Floor", text: { content: JOURNAL_PAGE.map(paragraph).join("") } }],
      },
    ],
    combatants: [...characters, TOLL_BANDIT, SLUICE_TRAP].map(({ _id }) => _id),
  };
}
