import type { Page } from "playwright-core";
import { expect } from "vitest";
import { expectAccessible, expectFits, joinTable, openTable, screenshot } from "../support";

/** Gives a tab the shorthands `api`, `hero(name)`, `mods(actor)`, `answer(actor, ...skills)` and `refusal(promise)`. */
export async function equip(page: Page) {
  await page.evaluate(() => {
    const { api } = game.modules.get("variant-progression");
    Object.assign(globalThis, {
      api,
      hero: (name) => game.actors.getName(name),
      mods: (actor) => Object.fromEntries(Object.entries(actor.system.skills).map(([key, { mod }]) => [key, mod])),
      refusal: (promise) => promise.then(String, (error) => error.message),
      /** Answers every owed choice as a macro would, with the first of these skills that is open, or else any. */
      async answer(actor, ...skills) {
        for (let choice; (choice = (await api.pending(actor)).find(({ optional }) => !optional));) {
          const open = choice.options.filter(({ disabled }) => !disabled).map(({ value }) => value);
          await api.choose(actor, choice.id, skills.find((skill) => open.includes(skill)) ?? open[0]);
        }
      },
    });
  });
  return page;
}

/** The sample world with tiers on. The heroes named in `adopted`, by default all, have the tiers in `SPREADS`. */
export async function tiersTable(options = {}, { adopted = Object.keys(SPREADS), ...address } = {}) {
  const page = await equip(await openTable({ system: "nimble", ...address }));
  await page.evaluate(
    async ([tiers, spreads]) => {
      await api.configure({ tiers: { state: "on", ...tiers } });
      for (const [name, ranks] of spreads) {
        await api.adoptTiers(hero(name), ranks);
        await answer(hero(name), "lore");
      }
    },
    [options, adopted.map((name) => [name, SPREADS[name]])],
  );
  return page;
}

export const asPlayer = async (page: Page, user = "player") => equip(await joinTable(page, { user }));

const SPREADS = {
  Wren: { finesse: 2, stealth: 2, perception: 2, naturecraft: 1, insight: 1 },
  Bram: { might: 2, finesse: -1, perception: 1, influence: 1, insight: 1 },
  Sable: { influence: 1, arcana: 2, insight: 1 },
  Korga: { might: 4, influence: 3, lore: 2, perception: 1 },
};

export async function openWindow(page: Page, name: string, heroName?: string) {
  const id = await page.evaluate(async ([name, who]) => (await api.open(name, who && hero(who))).id, [name, heroName]);
  return { selector: `#${id}`, window: page.locator(`#${id}`) };
}

export const modOf = (page, name, skill) => page.evaluate(([name, skill]) => mods(hero(name))[skill], [name, skill]);
export const expectMod = (page, name, skill, mod) =>
  expect.poll(() => modOf(page, name, skill), { timeout: 10_000 }).toBe(mod);
export const configure = (page, tiers) => page.evaluate((tiers) => api.configure({ tiers }), tiers);
export const option = (root, choice, skill) => root.locator(`[data-choice^="tiers.${choice}"][data-value="${skill}"]`);
export const setLevel = (page, name, level) =>
  page.evaluate(
    async ([name, level]) => void (await hero(name).update({ "system.classData.levels": Array(level).fill("hunter") })),
    [name, level],
  );
export const press = (window, name) => window.getByRole("button", { name }).click();

export async function inspect(page, selector, name) {
  await screenshot(page, selector, name);
  await expectFits(page, selector);
  await expectAccessible(page, selector);
}
