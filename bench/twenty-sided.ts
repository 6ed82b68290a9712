import type { Page } from "playwright-core";
import * as v from "valibot";
import { range } from "../src/rules/numbers";
import { twentySidedSettings } from "../src/rules/twenty-sided/settings";
import type { Suite } from "./support/bench";

/** The 18 classes with `count` Features each, of which every fifth has a list of options. */
function classesOf(count: number): object[] {
  return v.parse(twentySidedSettings, {}).classes.map((data) => ({
    ...data,
    hitDie: 10,
    tags: ["Fighter", "Mage"],
    optionLevels: [2, 4, 6, 8, 10, 12, 14, 16, 18, 20],
    features: range(1, count).map((number) => ({
      name: `${data.name} Feature ${number}`,
      level: Math.ceil((number * 20) / Math.max(count, 40)),
      description: "A sentence or two of rules text, as a playbook would have. ".repeat(3),
      options: number % 5 ? [] : ["First", "Second", "Third"].map((name) => ({ name })),
    })),
  }));
}

/** A party of level 20 characters named Hero, who have made every choice. */
async function setUp(page: Page, features: number, members: number): Promise<void> {
  await page.evaluate(
    async ([classes, size]) => {
      await probe.api.configure({ twentySided: { state: "on", startingLevel: 20, classes } });
      const party = await Actor.createDocuments([{ name: "Hero", type: "character" }]);
      for (const hero of party) {
        await probe.call("party.add", hero);
        for (const level of [4, 8, 12, 16, 20]) await probe.api.choose(hero, `twentySided.level${level}.pick1`, "gem");
        await probe.answerAll(hero);
        const copies = Array.from({ length: size - 1 }, () => ({ ...hero.toObject(), _id: undefined }));
        for (const copy of await Actor.createDocuments(copies)) await probe.call("party.add", copy);
      }
      for (const novice of await Actor.createDocuments([{ name: "Novice", type: "character" }])) {
        await probe.call("twentySided.setCharacter", novice, { startingLevel: 0 });
        await probe.call("party.add", novice);
      }
    },
    [classesOf(features), members] as const,
  );
}

const partyTasks = {
  "window: party": () => probe.visit("party"),
  "API: party.milestone and undo": async () => {
    await probe.call("party.milestone");
    await probe.call("party.undo");
  },
  "API: party.addExperience, longRest and undo": async () => {
    await probe.call("party.addExperience", 25);
    await probe.call("party.longRest");
    await probe.call("party.undo");
    await probe.call("party.undo");
  },
};

const suite: Suite = async (bench) => {
  await bench.scaling({
    address: { system: "plain", world: "features" },
    unit: "Features in each of 18 Classes",
    sizes: [4, 40],
    setUp: (page, size) => setUp(page, size, 4),
    tasks: {
      "window: level-up, Level 20": () => probe.visit("levelUp", game.actors.getName("Hero")),
      "window: adventurer, Level 20": () => probe.visit("adventurer", game.actors.getName("Hero")),
      "window: classes, feats and gems": () => probe.visit("gameData"),
      "API: setCharacter and progress": async () => {
        const hero = game.actors.getName("Hero");
        await probe.call("twentySided.setCharacter", hero, { intuition: sandbox.writes % 7 });
        await probe.call("progress", hero);
      },
      "API: party.award, pending and undo": async () => {
        const hero = game.actors.getName("Hero");
        await probe.call("party.award", hero, "option");
        await probe.api.pending(hero);
        await probe.call("party.undo");
      },
      "API: requestChange and declineChange": async () => {
        const hero = game.actors.getName("Hero");
        const id = await probe.call("twentySided.requestChange", hero, "twentySided.level1.pick1", "feat");
        await probe.call("twentySided.declineChange", hero, id);
      },
      "API: pasteFeatures": () => probe.call("twentySided.pasteFeatures", "Slayer", `Track\t1\t${performance.now()}`),
    },
  });

  await bench.scaling({
    address: { system: "plain", world: "party" },
    unit: "members at Level 20",
    sizes: [4, 40],
    setUp: (page, size) => setUp(page, 40, size),
    tasks: partyTasks,
  });
};

export default suite;
