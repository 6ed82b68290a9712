export function configure(page, noLevel) {
  return page.evaluate((noLevel) => game.modules.get("variant-progression").api.configure({ noLevel }), noLevel);
}

/** Gives the page the few globals that these tests' scripts share. */
export async function addHelpers(page) {
  await page.evaluate(() => {
    Object.assign(globalThis, {
      api: game.modules.get("variant-progression").api,
      actor: (name) => game.actors.getName(name),
      make: (type, value, system = {}, items = []) =>
        new CONFIG.Actor.documentClass({
          name: type,
          type,
          items,
          system: { details: { level: { value } }, ...system },
        }),
      ruled: (type, rules, system = {}) => ({ name: type, type, system: { rules, ...system } }),
      async dcs(owner, text = owner.description) {
        const html = await game.pf2e.TextEditor.enrichHTML(text, { rollData: owner.getRollData() });
        return [...html.matchAll(/data-pf2-dc="(\d+)"/g)].map(([, dc]) => Number(dc));
      },
    });
  });
  return page;
}
