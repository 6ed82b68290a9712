import { type PackData, type Samples, USER_IDS } from "../../core";
import { ABILITIES } from "./actor";

const id = (name: string): string => name.replace(/\W/g, "").padEnd(16, "0").slice(0, 16);

interface Hero {
  name: string;
  owner: string;
  className: string;
  die: number;
  level: number;
  scores: number[];
  hp: number;
}

const HEROES: Hero[] = [
  {
    name: "Bram Holloway",
    owner: USER_IDS.player,
    className: "Fighter",
    die: 10,
    level: 1,
    scores: [16, 12, 14, 10, 12, 8],
    hp: 12,
  },
  {
    name: "Sable Quill",
    owner: USER_IDS.player,
    className: "Wizard",
    die: 6,
    level: 3,
    scores: [8, 14, 12, 16, 13, 10],
    hp: 17,
  },
  {
    name: "Tamsin Reed",
    owner: USER_IDS.player2,
    className: "Rogue",
    die: 8,
    level: 5,
    scores: [10, 18, 12, 12, 14, 12],
    hp: 33,
  },
];

function character({ name, owner, className, die, level, scores, hp }: Hero): object {
  const value = Object.fromEntries(
    Array.from({ length: level }, (_, index) => [index + 1, index === 0 ? "max" : "avg"]),
  );
  const advancement = [{ _id: id("HitPoints"), type: "HitPoints", value }];
  return {
    _id: id(name),
    name,
    type: "character",
    ownership: { default: 0, [owner]: 3 },
    system: {
      abilities: Object.fromEntries(ABILITIES.map((key, index) => [key, { value: scores[index] }])),
      attributes: { hp: { value: hp } },
      details: { originalClass: id(className) },
      currency: { gp: 15 },
    },
    items: [
      {
        _id: id(className),
        name: className,
        type: "class",
        system: { levels: level, hd: { denomination: `d${die}` }, advancement },
      },
    ],
  };
}

function feat(name: string, text: string, system: object = {}): object {
  return {
    _id: id(name),
    name,
    type: "feat",
    system: { type: { value: "feat", subtype: "general" }, description: { value: `<p>${text}</p>` }, ...system },
  };
}

export const PARTY_ID = id("Party");

export function samples(): Samples {
  const members = HEROES.map(({ name }) => ({ actor: id(name) }));
  return {
    Actor: [
      ...HEROES.map(character),
      { _id: PARTY_ID, name: "The Party", type: "group", system: { members }, ownership: { default: 2 } },
      { name: "Toll Troll", type: "npc", system: { attributes: { hp: { value: 30, max: 30 } } } },
    ],
  };
}

export function packs(): PackData[] {
  const increase = { _id: id("Increase"), type: "AbilityScoreImprovement", configuration: { fixed: { str: 1 } } };
  const documents = [
    feat("Light Sleeper", "You wake at the smallest sound."),
    feat("Old Campaigner", "You know every road and ford.", { prerequisites: { level: 4 } }),
    feat("Ox-Shouldered", "Your Strength rises by 1.", { advancement: [increase] }),
  ];
  return [{ collection: "dnd5e.feats24", documentName: "Item", label: "Sample Feats", documents }];
}
