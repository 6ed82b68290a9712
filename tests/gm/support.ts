import { expect } from "vitest";
import { expectAccessible, expectFits, screenshot } from "../support";

/** Replaces the world's actors with a party of these levels, and a scene with a token for each of them and each foe. */
export function stage(page, levels, foes = [], xp = 0) {
  return page.evaluate(
    async ([partyLevels, sources, earned]) => {
      for (const document of [...game.combats, ...game.scenes, ...game.actors]) await document.delete();
      const characters = await Actor.createDocuments(
        partyLevels.map((value, index) => ({
          name: `Hero ${index + 1}`,
          type: "character",
          ownership: { default: 3 },
          system: { details: { level: { value }, xp: { value: earned } } },
        })),
      );
      await Actor.create({
        name: "Party",
        type: "party",
        system: { details: { members: characters.map(({ uuid }) => ({ uuid })) } },
      });
      const actors = [...characters, ...(await Actor.createDocuments(sources))];
      const tokens = actors.map(({ id, name, type }) => ({ name, actorId: id, actorLink: type === "character" }));
      await Scene.create({ name: "Field", active: true, tokens });
    },
    [levels, foes, xp],
  );
}

export const foe = (name, level, { type = "npc", isComplex = false, items = [] } = {}) => ({
  name,
  type,
  items,
  system: { details: { level: { value: level }, isComplex } },
});

export function select(page, pattern) {
  return page.evaluate((source) => {
    canvas.tokens.releaseAll();
    for (const token of canvas.tokens.placeables)
      if (new RegExp(source).test(token.name)) token.control({ releaseOthers: false });
  }, pattern);
}

export async function drop(window, uuid, type = undefined) {
  const dataTransfer = await window.page().evaluateHandle(
    (dropped) => {
      const transfer = new DataTransfer();
      transfer.setData("text/plain", JSON.stringify(dropped));
      return transfer;
    },
    { type, uuid },
  );
  await window.locator(".vp-scroll").dispatchEvent("drop", { dataTransfer });
}

export const uuidOf = (page, name) => page.evaluate((wanted) => game.actors.getName(wanted).uuid, name);

export const figure = (window, name) =>
  expect.poll(async () => (await window.locator(`[data-figure="${name}"]`).allInnerTexts()).join(" | "));

export const lastNotification = (page) => expect.poll(() => page.evaluate(() => sandbox.notifications.at(-1)?.message));

export async function expectPresentable(page, name) {
  await page.evaluate(() => ui.notifications.clear());
  await screenshot(page, `#vp-${name}`, name);
  await expectFits(page, `#vp-${name}`);
  await expectAccessible(page, `#vp-${name}`);
}
