import { beforeAll, expect, test } from "vitest";
import { RUNE_LEVELS } from "../../src/rules/pf2e/no-level/runes";
import { describeBrowserData, loadData, openTable } from "../support";
import { configure } from "./helpers";

const BATCH = 200;
const SIMPLE = { 30: 25, 40: 30 };
const STAT_BLOCKS = ["npc", "hazard", "vehicle"];

/** In the page: every statistic of each record, and every link in its text as the system enriches it. */
async function read(json) {
  const strings = (value) =>
    typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap((inner) => strings(inner));
  const linksOf = async (document) => {
    const links = [];
    const { rules, ...fields } = document._source.system;
    for (const text of strings([fields, rules]).filter((value) => /@Check|\[\[/.test(value))) {
      const html = await game.pf2e.TextEditor.enrichHTML(text, { rollData: document.getRollData() });
      const page = new DOMParser().parseFromString(html, "text/html");
      for (const { dataset } of page.querySelectorAll("[data-pf2-dc], [data-formula]")) {
        const modifier = /^[({]?1?d20 ?([+-]) ?(\d+)[)}]?( @Counteract)?$/.exec(dataset.formula ?? "");
        if (modifier) links.push(["roll", Number(modifier[1] + modifier[2])]);
        else if (dataset.formula) links.push(["other", dataset.formula]);
        else
          links.push([dataset.pf2Check === "flat" ? "other" : dataset.pf2Action ? "action" : "check", dataset.pf2Dc]);
      }
    }
    return links;
  };
  const statisticsOf = (actor) => ({
    ac: actor.armorClass?.value,
    perception: actor.perception?.mod,
    stealth: actor.system.attributes.stealth?.dc,
    ritual: actor.system.spellcasting?.rituals?.dc,
    collision: actor.system.attributes.collisionDC?.value,
    hp: actor.system.attributes.hp.max,
    ...Object.fromEntries([
      ...Object.entries(actor.saves ?? {}).map(([slug, save]) => [`save ${slug}`, save?.mod]),
      ...Object.entries(actor.type === "npc" ? actor.skills : {}).map(([slug, skill]) => [
        `${skill.lore ? "lore" : "skill"} ${slug}`,
        skill.mod,
      ]),
      ...(actor.system.actions ?? []).map((strike, index) => [`strike ${index}`, strike.totalModifier]),
      ...actor.itemTypes.melee.map((item) => [`damage ${item.id}`, JSON.stringify(item.system.damageRolls)]),
      ...actor.itemTypes.spellcastingEntry.flatMap(({ id, statistic }) => [
        [`spell dc ${id}`, statistic?.dc.value],
        [`spell value ${id}`, statistic?.check.mod],
      ]),
    ]),
  });
  const records = [];
  for (const source of JSON.parse(json)) {
    const isActor = source.type in CONFIG.PF2E.Actor.documentClasses;
    const document = new CONFIG[isActor ? "Actor" : "Item"].documentClass(source);
    const links = [];
    for (const holder of [document, ...(document.items ?? [])]) links.push(await linksOf(holder));
    records.push({ statistics: isActor ? statisticsOf(document) : {}, links });
  }
  return JSON.stringify(records);
}

const stepOf = ({ system }) => ({ elite: 2, weak: -2 })[system.attributes?.adjustment] ?? 0;

function levelOf(source) {
  const base = source.system.details.level.value;
  const step = stepOf(source);
  return Math.max(0, step > 0 ? base + (base < 1 ? 2 : 1) : step < 0 ? base - (base === 1 ? 2 : 1) : base);
}

/** Whether the stat block prints this number with a proficiency bonus in it. */
function holdsLevel({ system, items }, name) {
  const [kind, key, id] = name.split(" ");
  if (kind === "skill") return typeof system.skills?.[key]?.base === "number";
  if (kind === "spell") return !!items.find(({ _id }) => _id === id).system.spelldc[key];
  if (kind === "ac" || kind === "stealth") return !!system.attributes[kind].value;
  if (kind === "ritual") return !!system.spellcasting?.rituals?.dc;
  if (kind === "collision") return !!system.attributes.collisionDC.value;
  return kind !== "hp" && kind !== "damage";
}

function expectedLinks(source, holder, links) {
  const isOwn = STAT_BLOCKS.includes(source.type) && !["spell", "effect", "condition"].includes(holder.type);
  const isPhysical = "price" in holder.system;
  const level = isPhysical ? holder.system.level?.value : isOwn ? levelOf(source) : undefined;
  const step = isOwn && !isPhysical ? stepOf(source) : 0;
  const isFormula = JSON.stringify(holder.system).includes("dc:resolve");
  return links.map(([kind, value]) => {
    if (kind === "roll") return [kind, level === undefined ? value : value + step - level];
    if (kind === "other" || !Number(value) || isFormula) return [kind, value];
    // With the variant off, the system has already put the adjustment into a check link.
    const added = kind === "check" ? stepOf(source) : 0;
    const printed = value - added;
    const converted = printed - level >= 10 ? printed - level + (added || step) : (SIMPLE[printed] ?? printed) + added;
    return [kind, String(converted)];
  });
}

describeBrowserData("Proficiency without Level on published records", () => {
  let page, sources, off, on;

  async function readAll() {
    const records = [];
    for (let at = 0; at < sources.length; at += BATCH) {
      records.push(...JSON.parse(await page.evaluate(read, JSON.stringify(sources.slice(at, at + BATCH)))));
    }
    return records;
  }

  beforeAll(async () => {
    const files = ["npcs", "hazards", "equipment", "effects", "archetype-feats", "other-feats", "class-features"];
    sources = files.flatMap((name) => loadData(`pf2e/${name}.json`));
    sources = sources.filter((source) => source.items || /@Check|\[\[/.test(JSON.stringify(source)));
    page = await openTable({ system: "pf2e", world: "published" });
    off = await readAll();
    await configure(page, { state: "on" });
    on = await readAll();
  });

  test("takes the adjusted level out of each listed statistic, and out of nothing else", () => {
    let changed = 0;
    for (const [index, source] of sources.entries()) {
      const expected = Object.entries(off[index].statistics).map(([name, value]) => {
        if (typeof value !== "number" || !holdsLevel(source, name)) return [name, value];
        changed++;
        const isFixedDc = name === "ritual" || name === "collision";
        if (isFixedDc && value - levelOf(source) < 10) return [name, SIMPLE[value] ?? value];
        return [name, value - levelOf(source) + (isFixedDc ? stepOf(source) : 0)];
      });
      expect.soft(on[index].statistics, source.name).toEqual(Object.fromEntries(expected));
    }
    expect(changed).toBeGreaterThan(2000);
  });

  test("converts each fixed DC and d20 roll by its owner's level, and no flat check", () => {
    for (const [index, source] of sources.entries()) {
      const holders = [source, ...(source.items ?? [])];
      const expected = holders.map((holder, at) => expectedLinks(source, holder, off[index].links[at]));
      expect.soft(on[index].links, source.name).toEqual(expected);
    }
    expect(off.flatMap(({ links }) => links.flat()).length).toBeGreaterThan(500);
  });

  test("knows the level of each published rune whose notes hold a DC", () => {
    const runes = loadData("pf2e/equipment.json").flatMap(({ name, system }) => {
      const [, base, grade] = /^(\w+)(?: \((\w+)\))?$/.exec(name) ?? [];
      const slug = grade ? grade.toLowerCase() + base : base?.toLowerCase();
      return slug in RUNE_LEVELS ? [[slug, system.level.value]] : [];
    });
    expect(runes.length).toBeGreaterThan(0);
    expect(RUNE_LEVELS).toMatchObject(Object.fromEntries(runes));
  });

  test("writes to no actor, and ten round trips change nothing that is stored", async () => {
    const snapshot = () =>
      page.evaluate(() => ({
        writes: sandbox.writes,
        stored: JSON.stringify(game.actors.map((actor) => actor.toObject())),
        armor: game.actors.map((actor) => actor.armorClass?.value),
      }));
    await configure(page, { state: "off" });
    const actors = JSON.stringify([...loadData("pf2e/npcs.json"), ...loadData("pf2e/hazards.json")]);
    await page.evaluate((json) => Actor.createDocuments(JSON.parse(json)).then(Boolean), actors);
    const before = await snapshot();
    for (let trip = 0; trip < 10; trip++) {
      await configure(page, { state: "on" });
      if (trip === 9) expect((await snapshot()).armor).not.toEqual(before.armor);
      await configure(page, { state: "off" });
    }
    expect(await snapshot()).toEqual(before);
  });
});
