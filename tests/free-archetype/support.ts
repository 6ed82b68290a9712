import { call } from "../shared/support";
import { expectAccessible, expectFits, screenshot } from "../support";

/** Gives the page `feat(name)`, `drop(actor, name, slotId)` and `slotted(actor)`. */
export function addFeatHelpers(page) {
  return page.evaluate(() => {
    const pack = game.packs.get(game.system.id === "pf2e" ? "pf2e.feats-srd" : "sf2e.feats");
    window.feat = async (name) => game.items.getName(name) ?? (await pack.getDocuments({ name }))[0];
    window.drop = async (actor, name, slotId) =>
      actor.feats.insertFeat(await feat(name), { groupId: slotId.split("-")[0], slotId });
    window.slotted = (actor) =>
      actor.itemTypes.feat
        .filter(({ system }) => /^(archetype|class)-/.test(system.location))
        .map(({ name, system }) => `${system.location} ${name}`)
        .sort();
  });
}

export const findings = async (page) => (await call(page, "checkUp")).map(({ message }) => message).join();

export async function inspect(page, window, name) {
  const selector = `[id^="vp-${window}"].application`;
  await expectAccessible(page, selector);
  await expectFits(page, selector);
  await screenshot(page, selector, name);
}

export const SLAM_DOWN = {
  type: "feat",
  name: "Slam Down",
  system: { category: "class", level: { value: 4 }, traits: { value: ["fighter"] } },
};
