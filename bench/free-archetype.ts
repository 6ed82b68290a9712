import { measureIdentification, type FeatRecord } from "../tests/free-archetype/identification";
import { hasData, loadData, type Suite } from "./support/bench";

const MOST_WRONG = 0.005;

const suite: Suite = async (bench) => {
  if (!hasData) return;
  const records = loadData("pf2e/archetype-feats.json") as FeatRecord[];
  const characters = loadData("pf2e/characters.json") as object[];

  const { total, right, shared, unknown, wrong } = measureIdentification(records);
  const share = (count: number): string => `${count} (${((100 * count) / total).toFixed(2)}%)`;
  bench.report(
    `archetypes of ${total} feats, by prerequisites alone`,
    `one ${share(right)}, shared ${share(shared)}, unknown ${share(unknown)}, wrong ${share(wrong.length)}`,
    wrong.length / total <= MOST_WRONG,
  );

  const page = await bench.open({ system: "pf2e", world: "archetypes" });
  await bench.addActors(page, characters);
  await page.evaluate(
    async (feats) => {
      for (const actor of game.actors.contents) await actor.createEmbeddedDocuments("Item", feats);
      await probe.api.configure({ freeArchetype: { state: "on" } });
    },
    records.filter(({ _file }) => _file.includes("/fighter/")),
  );
  await bench.preparation("characters with a capped Resiliency feat", page, "character");
  await page.context().close();

  await bench.scaling({
    address: { system: "pf2e", world: "archetypes" },
    unit: "feats",
    sizes: [210, 2104],
    async setUp(table, size) {
      await bench.addActors(table, characters);
      await table.evaluate(
        (json) => {
          const pack = {
            collection: "world.archetypes",
            documentName: "Item",
            documents: JSON.parse(json) as object[],
          };
          (sandbox as unknown as { addPack(pack: object): void }).addPack(pack);
          return probe.api.configure({ freeArchetype: { state: "on" } });
        },
        JSON.stringify(records.slice(0, size)),
      );
    },
    tasks: {
      "API: archetypeFeats, refused ones included": () =>
        probe.call("archetypeFeats", game.actors.getName("Human Fighter (Level 9)"), 8, { refused: true }),
      "API: request, decline, allow and take a feat": async () => {
        const fighter = game.actors.getName("Human Fighter (Level 9)");
        const [{ uuid, name }] = await probe.call<[{ uuid: string; name: string }]>("archetypeFeats", fighter, 2);
        await probe.call("requestArchetypeFeat", fighter, uuid);
        await probe.call("declineArchetypeFeat", fighter, name);
        await probe.call("allowArchetypeFeat", fighter, uuid);
        await probe.call("takeArchetypeFeat", fighter, 2, uuid);
        const { items } = fighter as unknown as { items: { getName(name: string): { delete(): Promise<unknown> } } };
        await items.getName(name).delete();
      },
      "API: borrowFeat": () => probe.call("borrowFeat", { archetype: "Mauler", feat: "Slam Down", level: 4 }),
      "API: leftoverFeats": () => probe.call("leftoverFeats"),
      "window: archetype picker": () => probe.visit("archetypePicker"),
      "window: free archetype feats": () =>
        probe.visit("archetypeFeats", game.actors.getName("Human Fighter (Level 9)")),
      "window: feats without a slot": () => probe.visit("leftoverFeats"),
    },
  });
};

export default suite;
