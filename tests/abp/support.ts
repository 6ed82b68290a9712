import { loadData, openTable } from "../support";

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
