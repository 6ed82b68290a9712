import { afterEach, beforeAll } from "vitest";
import { call, switchOn } from "../shared/support";
import { loadData, openTable } from "../support";
import { addPublishedPacks } from "../support/pf2e";

/** Gives the page `api`, and `make(name, level, { from, items, ...source })` to create a character. */
export async function openWithHelpers(address = {}) {
  const page = await openTable({ system: "pf2e", world: "empty", ...address });
  await addHelpers(page);
  return page;
}

export function addHelpers(page) {
  return page.evaluate(() => {
    window.api = game.modules.get("variant-progression").api;
    window.make = (name, level, { from = { type: "character", items: [] }, items = [], ...more } = {}) => {
      const source = { ...structuredClone(from), _id: undefined, name, items: [...from.items, ...items] };
      return Actor.create(foundry.utils.mergeObject(source, { "system.details.level.value": level, ...more }));
    };
    window.atLevel = (actor, level) => actor.clone({ "system.details.level.value": level });
    window.refusal = (promise) =>
      promise.then(
        () => "accepted",
        ({ message }) => message,
      );
    window.closeWindows = () =>
      Promise.all(
        [...foundry.applications.instances.values()].filter(({ id }) => id.startsWith("vp-")).map((app) => app.close()),
      );
  });
}

export function published(file, name, system = {}) {
  const record = loadData(`pf2e/${file}.json`).find((candidate) => candidate.name === name);
  return { ...record, system: { ...record.system, ...system } };
}

export const WORN = { equipped: { carryType: "worn", invested: true, inSlot: true } };

export const gear = (name, system = WORN) => published("equipment", name, system);

/** Opens one table for a suite, with the variant on, and empties it after each test. Returns its `configure`. */
export function abpTable(system, opened) {
  let page;
  const configure = (abp) => call(page, "configure", { abp });
  beforeAll(async () => {
    page = await openWithHelpers(
      system === "pf2e" ? { system, foundry: 13, libwrapper: "on" } : { system, foundry: 14 },
    );
    await addPublishedPacks(page, ["equipment"]);
    await switchOn(page, "abp");
    opened(page);
  });
  afterEach(async () => {
    await page.evaluate(() => Actor.deleteDocuments(game.actors.map(({ id }) => id)).then(Boolean));
    await configure({ state: "on", propertyRunes: "keep", extraPotency: [], keepItemBonuses: [] });
  });
  return configure;
}
