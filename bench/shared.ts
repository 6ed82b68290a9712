import { hasData, loadData, type Suite } from "./support/bench";

const ON = { state: "on" };

/** What every variant shares: switching, the settings panel, the check-up and the level-up dialog. */
const suite: Suite = async (bench) => {
  if (!hasData) return;
  const [npcs, characters] = ["npcs", "characters"].map((name) => loadData(`pf2e/${name}.json`) as object[]);

  const idle = await bench.open({ system: "pf2e", world: "idle" });
  await bench.addActors(idle, [...(characters ?? []), ...(npcs ?? [])]);
  await bench.preparation("characters, everything off", idle, "character");
  await bench.preparation("NPCs, everything off", idle, "npc");
  await idle.evaluate(async (on) => {
    await probe.api.configure({ abp: on, freeArchetype: on, levelZero: on, noLevel: on });
    for (const actor of game.actors.contents) await probe.answerAll(actor);
  }, ON);
  await bench.preparation("characters, all four variants", idle, "character");
  await bench.preparation("the same, for the first time", idle, "character", true);
  await bench.preparation("NPCs, all four variants", idle, "npc");
  const writes = await idle.evaluate(async () => {
    const before = sandbox.writes;
    for (const state of ["off", "on"]) {
      await probe.api.configure({ abp: { state }, freeArchetype: { state }, levelZero: { state }, noLevel: { state } });
    }
    return sandbox.writes - before;
  });
  bench.report("document writes while switching all four off and on", String(writes), writes === 0);
  await idle.context().close();

  await bench.scaling({
    address: { system: "pf2e" },
    unit: "levels",
    sizes: [3, 20],
    async setUp(page, size) {
      await page.evaluate(async (level) => {
        await game.actors.getName("Mira").update({ "system.details.level.value": level });
        await probe.api.configure({ abp: { state: "on" }, freeArchetype: { state: "on" } });
      }, size);
    },
    tasks: {
      "window: level-up, with every choice owed": () => probe.visit("levelUp", game.actors.getName("Mira")),
      "API: pending, preview, progress": async () => {
        for (const name of ["pending", "preview", "progress"]) await probe.call(name, game.actors.getName("Mira"), []);
      },
      "API: choose, undo": async () => {
        await probe.api.choose(game.actors.getName("Mira"), "abp.3.new", "stealth");
        await probe.call("undo", game.actors.getName("Mira"));
      },
    },
  });

  await bench.scaling({
    address: { system: "pf2e", world: "large" },
    unit: "NPCs",
    sizes: [400, 4000],
    async setUp(page, size) {
      await bench.addActors(page, characters ?? []);
      await bench.addActors(page, npcs ?? [], size);
      // Found on, the system's switch is left alone. Writing it has the system prepare all its characters in one task.
      await page.evaluate('game.settings.set("pf2e", "proficiencyVariant", true).then(Boolean)');
      await page.evaluate((on) => probe.api.configure({ abp: on, noLevel: on }), ON);
    },
    tasks: {
      "switch Proficiency without Level off and on": async () => {
        for (const state of ["off", "on"]) await probe.api.configure({ noLevel: { state } });
      },
      "API: previewChange": () => probe.call("previewChange", { noLevel: { state: "off" } }),
      "API: checkUp": () => probe.call("checkUp"),
      "API: selfCheck": () => probe.call("selfCheck"),
      "API: compareRules": async () => probe.call("compareRules", await probe.call("exportRules")),
      "window: settings": () => probe.visit("settings"),
      "window: check-up": () => probe.visit("checkUp"),
      "window: rules at this table": () => probe.visit("tableRules"),
    },
  });
};

export default suite;
