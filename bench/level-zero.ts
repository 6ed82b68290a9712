import type { Page } from "playwright-core";
import { hasData, loadData, type Suite } from "./support/bench";

interface Published {
  name: string;
  items: { type: string; system: { category?: string } }[];
  system: { details: object };
}

/** The published level 1 characters, without anything that a class gave them. */
function publishedNovices(): object[] {
  const fromClass = /^(class|classfeature|action|spell|spellcastingEntry)$/;
  return (loadData("pf2e/characters.json") as Published[])
    .filter(({ name }) => name.endsWith("(Level 1)"))
    .map(({ items, system, ...source }) => ({
      ...source,
      items: items.filter((item) => !fromClass.test(item.type) && !fromClass.test(item.system.category ?? "")),
      system: { ...system, details: { ...system.details, level: { value: 0 } } },
    }));
}

/** Fills the world with copies of the sources, or else of the sample commoner, each with every choice made. */
function addNovices(page: Page, count: number, sources?: object[]): Promise<void> {
  return page.evaluate(
    async ([total, given]) => {
      await probe.api.configure({ levelZero: { state: "on", track: "apprentice" } });
      const list = given ?? [game.actors.getName("Pip").toObject()];
      for (const actor of game.actors.contents.filter(({ type }) => type === "character")) await actor.delete();
      const actors = await Actor.createDocuments(
        Array.from({ length: total }, (_, at) => ({ ...list[at % list.length], _id: undefined, name: `Novice ${at}` })),
      );
      for (const [index, actor] of actors.entries()) {
        await probe.api.choose(actor, "levelZero.class", ["Alchemist", "Bard", "Fighter", "Monk"][index % 4]);
        await probe.answerAll(actor);
      }
    },
    [count, sources] as const,
  );
}

const suite: Suite = async (bench) => {
  if (hasData) {
    const page = await bench.open({ system: "pf2e" });
    await addNovices(page, 12, publishedNovices());
    await bench.preparation("published characters as level 0 apprentices", page, "character");
    await page.context().close();
  }

  await bench.scaling({
    address: { system: "pf2e" },
    unit: "level 0 characters",
    sizes: [4, 40],
    setUp: addNovices,
    tasks: {
      "API: levelZeroReport": () => probe.call("levelZeroReport"),
      "API: promote, undo": async () => {
        for (const name of ["promote", "undo"]) await probe.call(name, game.actors.getName("Novice 1"));
      },
      "API: promoteParty, undo": async () => {
        await probe.call("promoteParty");
        for (const actor of game.actors.contents.filter(({ type }) => type === "character"))
          await probe.call("undo", actor);
      },
      "API: takeFirstClass, graduationSkills, graduate": async () => {
        for (const actor of await Actor.createDocuments([
          { ...game.actors.getName("Novice 2").toObject(), _id: undefined },
        ])) {
          await probe.call("takeFirstClass", actor, "Fighter", "str");
          await probe.call("graduationSkills", actor);
          await probe.call("graduate", actor);
          await actor.delete();
        }
      },
      "API: makeDailyAlchemy": async () => {
        for (const actor of await Actor.createDocuments([
          { ...game.actors.getName("Novice 0").toObject(), _id: undefined },
        ])) {
          await probe.call("makeDailyAlchemy", actor, "Smoke Egg");
          await actor.delete();
        }
      },
      "window: level 0 party": () => probe.visit("levelZeroParty"),
      "window: graduation": () => probe.visit("graduation", game.actors.getName("Novice 2")),
      "window: daily alchemy": () => probe.visit("dailyAlchemy", game.actors.getName("Novice 0")),
    },
  });
};

export default suite;
