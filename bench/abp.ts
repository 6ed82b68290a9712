import { hasData, loadData, type Suite } from "./support/bench";

const suite: Suite = async (bench) => {
  if (!hasData) return;
  const characters = loadData("pf2e/characters.json") as object[];

  const page = await bench.open({ system: "pf2e", world: "abp" });
  await bench.addActors(page, characters);
  await page.evaluate(async () => {
    for (const actor of game.actors.contents) await actor.update({ "system.details.level.value": 20 });
    await probe.api.configure({ abp: { state: "on" } });
    for (const actor of game.actors.contents) await probe.answerAll(actor);
  });
  await bench.preparation("level 20 characters, potency and apex", page, "character");
  await bench.preparation("the same, for the first time", page, "character", true);
  await page.evaluate(() => {
    const extraPotency = ["spellAttack", "impulseAttack", "classDC", "spellDC"].map((target) => ({ target }));
    return probe.api.configure({ abp: { extraPotency, keepItemBonuses: ["speed", "alchemical", "nonMagical"] } });
  });
  await bench.preparation("the same, with every house rule", page, "character");
  await page.context().close();

  await bench.scaling({
    address: { system: "pf2e", world: "abp" },
    unit: "characters",
    sizes: [13, 130],
    async setUp(table, size) {
      await bench.addActors(table, characters, size);
      await table.evaluate(async () => {
        const fighter = game.actors.getName("Human Fighter (Level 9)");
        await fighter.update({ "system.details.level.value": 17 });
        await probe.api.configure({ abp: { state: "on" } });
        await probe.api.choose(fighter, "abp.3.new", "stealth");
      });
    },
    tasks: {
      "API: retrain, finishRetraining, cancelRetraining": async () => {
        const fighter = game.actors.getName("Human Fighter (Level 9)");
        await probe.call("retrain", fighter, { from: "stealth", to: "arcana" });
        await probe.call("cancelRetraining", fighter);
        await probe.call("retrain", fighter, { from: "stealth", to: "arcana" });
        await probe.call("finishRetraining", fighter);
        await probe.call("retrain", fighter, { from: "arcana", to: "stealth", waive: true });
      },
      "API: setApex, setAbpOptOut": async () => {
        const fighter = game.actors.getName("Human Fighter (Level 9)");
        for (const attribute of ["str", "con"]) await probe.call("setApex", fighter, attribute);
        for (const optedOut of [true, false]) await probe.call("setAbpOptOut", fighter, optedOut);
      },
      "API: lootReport": () => probe.call("lootReport"),
      "window: loot report": () => probe.visit("lootReport"),
      "window: retraining": () => probe.visit("retrain", game.actors.getName("Human Fighter (Level 9)")),
      "window: apex and opt-out": () => probe.visit("abpOptions", game.actors.getName("Human Fighter (Level 9)")),
    },
  });
};

export default suite;
