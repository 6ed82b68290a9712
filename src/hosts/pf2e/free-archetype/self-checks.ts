import { range } from "../../../rules/numbers";
import { slotLevels } from "../../../rules/pf2e/free-archetype/rules";
import { halfLevel } from "../../../rules/pf2e/free-archetype/slots";
import { text } from "../../../rules/text";
import type { Comparison, SelfCheck, Simulate } from "../../host";
import { blankCharacter, blankItem } from "../blank";
import { FREE_GROUP, freeSlotId } from "./feats";

const ON = { freeArchetype: { state: "on" } } as const;
const LEVEL = 9;
const HP_PER_FEAT = 3;

const figure = (name: string) => text(`freeArchetype.figure.${name}`);

const hitPoints = (under: Simulate, items: object[]) =>
  under(ON, () => blankCharacter(LEVEL, { items }).system.attributes.hp.max);

function slots(under: Simulate): Comparison[] {
  const feat = blankItem("feat", "Feat", { category: "class", location: freeSlotId(4) });
  const { feats } = under(ON, () => blankCharacter(LEVEL, { items: [feat] }));
  const group = feats.get(FREE_GROUP);
  return [
    {
      label: figure("slots"),
      expected: slotLevels(LEVEL).map(freeSlotId).join(),
      actual: Object.keys(group?.slots ?? {}).join(),
    },
    { label: figure("slotted"), expected: feat._id, actual: group?.slots[freeSlotId(4)]?.feat?.id },
    { label: figure("guarded"), expected: true, actual: Object.hasOwn(feats, "insertFeat") },
  ];
}

function dormancy(under: Simulate): Comparison[] {
  const rules = [{ key: "FlatModifier", selector: "hp", value: HP_PER_FEAT }];
  const gain = (slot: number) => {
    const feat = blankItem("feat", "Feat", { category: "class", location: freeSlotId(slot), rules });
    return hitPoints(under, [feat]) - hitPoints(under, []);
  };
  return [
    { label: figure("slotted"), expected: HP_PER_FEAT, actual: gain(LEVEL - 1) },
    { label: figure("dormant"), expected: 0, actual: gain(LEVEL + 1) },
  ];
}

/** The system's data has two spellings of the counter. */
function cap(under: Simulate): Comparison[] {
  return [
    ["Fighter", "fighterDedicationCount"],
    ["Barbarian", "barbarian.archetypeFeatCount"],
  ].map(([archetype, counter]) => {
    const name = `${archetype} Resiliency`;
    const path = `flags.${game.system.id}.${counter}`;
    const count = { key: "ActiveEffectLike", mode: "add", path, value: 1 };
    const bonus = { key: "FlatModifier", selector: "hp", value: `${HP_PER_FEAT} * @actor.${path}` };
    const feats = range(1, LEVEL).map((index) =>
      blankItem("feat", index > 1 ? `Feat ${index}` : name, {
        category: "class",
        rules: index > 1 ? [count] : [count, bonus],
      }),
    );
    return {
      label: name,
      expected: HP_PER_FEAT * halfLevel(LEVEL),
      actual: hitPoints(under, feats) - hitPoints(under, []),
    };
  });
}

export const selfChecks: SelfCheck[] = [
  { feature: "freeArchetype.slots", run: slots },
  { feature: "freeArchetype.dormancy", run: dormancy },
  { feature: "freeArchetype.cap", run: cap },
];
