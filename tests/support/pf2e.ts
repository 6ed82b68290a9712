import { buildPacks } from "../../sandbox/systems/pf2e/packs";
import { loadData } from "./environment";

const FILES = {
  ancestries: ["ancestries"],
  backgrounds: ["backgrounds"],
  classes: ["classes"],
  classFeatures: ["class-features"],
  effects: ["effects"],
  equipment: ["equipment"],
  feats: ["archetype-feats", "other-feats"],
  heritages: ["heritages"],
};

/**
 * Replaces this tab's sample packs of these kinds with published ones. Folders mirror the system's repository, as they
 * do in a running game; `folders: false` gives packs without any.
 */
export async function addPublishedPacks(page, kinds = Object.keys(FILES), { folders = true } = {}) {
  const records = kinds.map((kind) => {
    const list = FILES[kind].flatMap((name) => loadData(`pf2e/${name}.json`));
    return [kind, folders ? list : list.map((record) => ({ ...record, _file: undefined }))];
  });
  const packs = buildPacks(await page.evaluate(() => game.system.id), Object.fromEntries(records));
  await page.evaluate((json) => JSON.parse(json).forEach(sandbox.addPack), JSON.stringify(packs));
}
