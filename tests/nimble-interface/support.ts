import type { Page } from "playwright-core";
import { openTable } from "../support";

/** Legal spreads for the sample heroes. Korga is a Savant in Might with STR +5. */
const SPREADS = {
  Wren: { finesse: 2, stealth: 2, perception: 2, naturecraft: 1, insight: 1 },
  Korga: { might: 4, influence: 3, lore: 2, perception: 1 },
  Sable: { influence: 1, arcana: 2, insight: 1 },
  Bram: { might: 2, finesse: -1, perception: 1, influence: 1, stealth: 1 },
};

export function addShortcuts(page: Page) {
  return page.evaluate(() => {
    globalThis.api = game.modules.get("variant-progression").api;
    globalThis.hero = (name) => game.actors.getName(name);
  });
}

/** The default Nimble world with tiers on, and adopted by the named heroes. */
export async function tieredTable(names: string[], tiers = {}, address = {}) {
  const page = await openTable({ system: "nimble", ...address });
  await addShortcuts(page);
  await page.evaluate(
    async ([tiers, spreads]) => {
      await api.configure({ tiers: { state: "on", ...tiers } });
      for (const [name, ranks] of spreads) await api.adoptTiers(hero(name), ranks);
    },
    [tiers, names.map((name) => [name, SPREADS[name]])],
  );
  return page;
}

export const configure = (page: Page, tiers: object) => page.evaluate((tiers) => api.configure({ tiers }), tiers);

export const withoutLabels = (formula: string) => formula.replace(/\[.*?\]/g, "");

export const option = (page: Page, choice: string, skill: string, within = ".vp-tier-step") =>
  page.locator(`${within} [data-choice^="tiers.${choice}"][data-value="${skill}"]`);
