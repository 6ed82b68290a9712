import type { Suite } from "./support/bench";

const address = { system: "pf2e", world: "default" } as const;

/** The GM's tools add nothing to an actor's preparation, so only their own work is timed. */
const suite: Suite = async (bench) => {
  await bench.scaling({
    address,
    unit: "foes",
    sizes: [10, 100],
    async setUp(page, size) {
      await page.evaluate(async (count) => {
        await probe.api.configure({ noLevel: { state: "on" } });
        const levels = Array.from({ length: count }, (_, index) => index % 12);
        const foes = await Actor.createDocuments(
          levels.map((value, index) => ({
            name: `Foe ${index}`,
            type: "npc",
            system: { details: { level: { value } } },
          })),
        );
        const { combat } = game as unknown as { combat: BenchActor };
        await combat.createEmbeddedDocuments(
          "Combatant",
          foes.map(({ id }) => ({ actorId: id })),
        );
      }, size);
    },
    tasks: {
      "API: encounter": () =>
        probe.call("encounter", {
          partyLevel: 5,
          partySize: 4,
          creatures: game.actors.contents.map((_, index) => index % 12),
        }),
      "API: encounterDetails": () =>
        probe.call("encounterDetails", {
          partyLevel: 5,
          partySize: 4,
          creatures: game.actors.contents.map((_, index) => index % 12),
        }),
      "API: dc": () => probe.call("dc", { level: 9, rarity: "rare" }),
      "API: postCheck": () => probe.call("postCheck", { level: 9, check: "arcana" }),
      "rate the combat in the tracker": () => (game as unknown as { combat: BenchActor }).combat.reset(),
      "window: encounter builder": () => probe.visit("encounter"),
      "window: DC reference": () => probe.visit("dcReference"),
    },
  });

  await bench.scaling({
    address,
    unit: "entries",
    sizes: [200, 2000],
    async setUp(page, size) {
      await page.evaluate(async (count) => {
        const items = Array.from({ length: count }, (_, index) => ({
          name: `Gem ${index}`,
          type: "treasure",
          system: { price: { value: { gp: 5 } } },
        }));
        const [hoard] = await Actor.createDocuments([{ name: "Hoard", type: "loot", items }]);
        await probe.call("logLoot", hoard);
        await hoard?.delete();
      }, size);
    },
    tasks: {
      "API: treasure": () => probe.call("treasure"),
      "API: treasurePlan": () => probe.call("treasurePlan", { partyLevel: 5, partySize: 6 }),
      "API: logTreasure and unlogTreasure": async () => {
        for (const { id } of await probe.call<{ id: string }[]>("logTreasure", { gp: 10 }))
          await probe.call("unlogTreasure", id);
      },
      "API: logLoot and unlogTreasure": async () => {
        const entries = await probe.call<{ id: string }[]>("logLoot", game.actors.getName("Toll Bandit"));
        for (const { id } of entries) await probe.call("unlogTreasure", id);
      },
      "API: trackTreasure": async () => {
        for (const startLevel of [1, null]) await probe.call("trackTreasure", { startLevel });
      },
      "window: treasure tracker": () => probe.visit("treasure"),
    },
  });
};

export default suite;
