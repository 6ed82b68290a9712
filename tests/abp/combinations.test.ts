import { expect, test } from "vitest";
import { describeBrowserData, loadData } from "../support";
import { openWithHelpers, published } from "./support";

const VARIANTS = ["abp", "freeArchetype", "levelZero", "noLevel"];

const orders = (list) =>
  list.length < 2
    ? [list]
    : list.flatMap((first) => orders(list.filter((one) => one !== first)).map((rest) => [first, ...rest]));
const subsets = Array.from({ length: 16 }, (_, bits) => VARIANTS.filter((_name, at) => bits & (1 << at)));

/** From the rules: a level 12 master swordsman with Str +4, a level 0 commoner, and a creature of level 10 with AC 30. */
function expected(on) {
  const [abp, free, zero, flat] = VARIANTS.map((variant) => on.includes(variant));
  const untrained = flat ? -2 : 0;
  return {
    attack: (flat ? 0 : 12) + 6 + 4 + (abp ? 2 : 0),
    dice: abp ? 3 : 1,
    stealth: untrained + (abp ? 2 : 0),
    resiliency: free ? 18 : 21,
    slots: free ? 6 : 0,
    commonerWill: zero ? 2 : untrained,
    commonerDice: 1,
    commonerSlots: 0,
    creatureAc: flat ? 20 : 30,
  };
}

describeBrowserData("the four Pathfinder variants together", () => {
  test("all 16 combinations give the rules' numbers in every order, and switch off without a trace", async () => {
    const page = await openWithHelpers();
    const npc = loadData("pf2e/npcs.json").find(
      ({ system }) => system.details.level.value === 10 && system.attributes.ac.value === 30,
    );
    const resiliency = published("archetype-feats", "Fighter Resiliency");
    const counted = {
      type: "feat",
      name: "Counted",
      system: { category: "class", rules: resiliency.system.rules.slice(0, 1) },
    };
    const sword = published("equipment", "Longsword", { equipped: { carryType: "held", handsHeld: 1 } });
    const runs = subsets.flatMap(orders);

    const { results, writes } = await page.evaluate(
      async ([json, sequences]) => {
        const [creature, items] = JSON.parse(json);
        const hero = await make("Hero", 12, {
          items,
          "system.abilities": { str: { mod: 4 } },
          "system.proficiencies.attacks.martial.rank": 3,
        });
        const commoner = await make("Commoner", 0);
        const foe = await Actor.create({ ...creature, items: [] });
        const set = (variant, state) => api.configure({ [variant]: { state } });
        await set("abp", "on");
        await api.save(hero, [
          { id: "abp.3.new", value: "stealth" },
          { id: "abp.9.raise2", value: "stealth" },
        ]);
        await set("abp", "off");

        const slots = ({ feats }) => Object.keys(feats.get("archetype")?.slots ?? {}).length;
        const read = () => {
          const strike = hero.system.actions.find(({ item }) => item.name === "Longsword");
          return {
            attack: strike.totalModifier,
            dice: strike.item.system.damage.dice,
            stealth: hero.skills.stealth.mod,
            resiliency: hero.system.attributes.hp.max,
            slots: slots(hero),
            commonerWill: commoner.saves.will.mod,
            commonerDice: commoner.system.actions[0].item.system.damage.dice,
            commonerSlots: slots(commoner),
            creatureAc: foe.armorClass.value,
          };
        };
        const before = sandbox.writes;
        const seen = [];
        for (const sequence of sequences) {
          for (const variant of sequence) await set(variant, "on");
          const on = read();
          for (const variant of sequence) await set(variant, "off");
          seen.push([on, read()]);
        }
        return { results: seen, writes: sandbox.writes - before };
      },
      [JSON.stringify([npc, [sword, resiliency, ...Array(6).fill(counted)]]), runs],
    );
    expect(runs).toHaveLength(65);
    for (const [index, run] of runs.entries())
      expect(results[index], run.join()).toEqual([expected(run), expected([])]);
    expect(writes).toBe(0);
  }, 120_000);
});
