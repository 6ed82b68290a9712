import type { Page } from "playwright-core";
import { hasData, loadData, type Bench, type Suite } from "./support/bench";

const OPTIONS = { state: "on", flaws: true, flexibleStats: true, dicey: true, mentoring: true };

/** The sample heroes with tiers, Wren mentoring Korga, and `count` further heroes who each mentor the next. */
async function fillWorld(bench: Bench, page: Page, count: number): Promise<void> {
  const source = await page.evaluate(async (tiers) => {
    await probe.api.configure({ tiers });
    for (const actor of game.actors.contents) await probe.answerAll(actor);
    return { ...game.actors.getName("Wren").toObject(), name: "Extra", ownership: {} };
  }, OPTIONS);
  await bench.addActors(page, [source], count);
  await page.evaluate(async () => {
    const extras = game.actors.contents.filter(({ name }) => name === "Extra");
    for (const [at, student] of extras.slice(1).entries()) await probe.call("mentor", extras[at], student, "arcana");
    await probe.call("mentor", game.actors.getName("Wren"), game.actors.getName("Korga"), "arcana");
  });
}

async function benchRecordedHeroes(bench: Bench): Promise<void> {
  const { characters } = loadData("nimble/observed-characters.json") as { characters: { source: object }[] };
  const page = await bench.open({ system: "nimble", world: "recorded" });
  await bench.addActors(
    page,
    characters.map(({ source }) => source),
  );
  await bench.preparation("Nimble heroes, tiers off", page, "character");
  await page.evaluate(async () => {
    await probe.api.configure({ tiers: { state: "on" } });
    for (const actor of game.actors.contents) await probe.answerAll(actor);
  });
  await bench.preparation("Nimble heroes, tiers", page, "character");
  await bench.preparation("the same, for the first time", page, "character", true);
  await page.context().close();
}

const suite: Suite = async (bench) => {
  if (hasData) await benchRecordedHeroes(bench);
  const page = await bench.open({ system: "nimble" });
  await fillWorld(bench, page, 20);
  await bench.preparation("Nimble heroes, each a student", page, "character");
  for (const option of ["pointBuy", "facets"]) {
    await page.evaluate(async (name) => {
      await probe.api.configure({ tiers: { pointBuy: false, [name]: true, facetList: [{ name: "Bold" }] } });
      for (const actor of game.actors.contents) await probe.answerAll(actor);
    }, option);
    await bench.preparation(`Nimble heroes, ${option}`, page, "character");
  }
  await page.context().close();

  const studentTimes: number[] = [];
  await bench.scaling({
    address: { system: "nimble" },
    unit: "heroes",
    sizes: [10, 100],
    async setUp(table, size) {
      await fillWorld(bench, table, size);
      const prepareStudent = (): void => {
        const student = game.actors.getName("Korga");
        for (let run = 0; run < 500; run++) student.reset();
      };
      studentTimes.push((await bench.time(table, prepareStudent)).ms);
      await table.evaluate(() => probe.api.configure({ tiers: { training: true } }));
    },
    tasks: {
      "switch Proficiency Tiers off and on": async () => {
        for (const state of ["off", "on"]) await probe.api.configure({ tiers: { state } });
      },
      "API: proposeTiers": () => probe.call("proposeTiers", game.actors.getName("Korga")),
      "API: endMentoring, mentor": async () => {
        await probe.call("endMentoring", game.actors.getName("Wren"));
        await probe.call("mentor", game.actors.getName("Wren"), game.actors.getName("Korga"), "arcana");
      },
      "API: mentorByNpc": () =>
        probe.call("mentorByNpc", game.actors.getName("Bram"), { name: "Sage", skill: "lore", rank: 3 }),
      "API: moveFlexibleTier, twice": async () => {
        for (const skill of ["might", "stealth"])
          await probe.call("moveFlexibleTier", game.actors.getName("Sable"), skill);
      },
      "API: requestTrainer, approveTierRequest": async () => {
        const hero = game.actors.getName("Bram");
        await probe.call("requestTrainer", hero, "lore");
        const [request] = await probe.call<{ id: string }[]>("tierRequests", hero);
        await probe.call("approveTierRequest", hero, request?.id);
      },
      "API: retrainTier, undo": async () => {
        await probe.call("retrainTier", game.actors.getName("Korga"), "examination", "stealth");
        await probe.call("undo", game.actors.getName("Korga"));
      },
      "API: adjustTiers": () => probe.call("adjustTiers", game.actors.getName("Bram"), { skill: "lore", amount: 1 }),
      "API: logDowntime": () => probe.call("logDowntime", game.actors.getName("Bram"), { activity: "craft" }),
      "API: checkUp, Nimble": () => probe.call("checkUp"),
      "window: tiers": () => probe.visit("tiers", game.actors.getName("Wren")),
      "window: downtime": () => probe.visit("downtime", game.actors.getName("Bram")),
      "window: party tiers": () => probe.visit("tierOverview"),
      "window: skill points owed": () => probe.visit("nativePoints"),
    },
  });
  const [few = NaN, many = NaN] = studentTimes;
  const figure = `×${(many / few).toFixed(2)} (${(few * 2).toFixed(0)} → ${(many * 2).toFixed(0)} µs for 10 → 100 mentors)`;
  bench.report("prepare: one student, as the world grows", figure, many / few <= 1.5);
};

export default suite;
