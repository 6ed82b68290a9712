import type { TableAddress } from "../sandbox/server/browser";
import type { Suite } from "./support/bench";

const ROUNDS = 10;

const WORLDS: [TableAddress["system"], string, object][] = [
  ["pf2e", "Torvald", { abp: { state: "on" }, freeArchetype: { state: "on" }, noLevel: { state: "on" } }],
  ["nimble", "Wren", { tiers: { state: "on", mentoring: true } }],
  ["plain", "Wren Tallow", { twentySided: { state: "on", startingLevel: 2 } }],
];

/** Counts the deleted actors and closed windows that a garbage collection cannot free. */
const suite: Suite = async (bench) => {
  for (const [system, name, patch] of WORLDS) {
    const page = await bench.open({ system });
    const references = await page.evaluateHandle(
      async ([original, settings, rounds]) => {
        await probe.api.configure(settings);
        const held: WeakRef<object>[] = [];
        // The last round is not counted: the browser itself holds on to the latest window, for focus and hover.
        for (let round = 0; round <= rounds; round++) {
          const [actor] = await Actor.createDocuments([
            { ...game.actors.getName(original).toObject(), _id: undefined },
          ]);
          if (!actor) continue;
          const windows = [await probe.api.open("levelUp", actor), await probe.api.open("settings")];
          await probe.answerAll(actor);
          for (const window of windows) await window.close();
          await actor.delete();
          if (round < rounds) held.push(...[actor, ...windows].map((target) => new WeakRef(target)));
        }
        return held;
      },
      [name, patch, ROUNDS] as const,
    );
    await page.waitForTimeout(1000);
    await page.requestGC();
    const [kept = 0, all] = await references.evaluate((held) => [
      held.filter((one) => one.deref()).length,
      held.length,
    ]);
    bench.report(`deleted actors and closed windows kept: ${system}`, `${kept} of ${all}`, kept === 0);
  }
};

export default suite;
