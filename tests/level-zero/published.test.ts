import * as v from "valibot";
import { expect, test } from "vitest";
import { readListing } from "../../src/hosts/pf2e/level-zero/compendium";
import { readSubclass } from "../../src/hosts/pf2e/level-zero/subclasses";
import { levelZeroSettings } from "../../src/rules/pf2e/level-zero/settings";
import { describeBrowserData, describeData, loadData } from "../support";
import { addPublishedPacks } from "../support/pf2e";
import { openLevelZero } from "./table";

const table = v.parse(levelZeroSettings, {}).classes;
const rowOf = (name) => table.find((row) => row.name === name);

/** What a class's own data trains outright, and what it offers a choice between. */
function publishedSkills({ _id, name, type, system }) {
  const [listing] = readListing({ _id, uuid: _id, name, type, system });
  const skills = ["acrobatics", "athletics", "nature"];
  return [...system.trainedSkills.value, ...readSubclass(listing, skills).skills].sort();
}

describeData("the apprentice classes, against the published class data", () => {
  test("are the same 27", () => {
    const names = loadData("pf2e/classes.json").map(({ name }) => name);
    expect(table.map(({ name }) => name)).toEqual(names.sort());
    expect(table).toHaveLength(27);
  });

  test("name the skills that the data trains, apart from subclass skills and Lores", () => {
    for (const record of loadData("pf2e/classes.json")) {
      const fixed = rowOf(record.name).skills.filter((skill) => skill !== "*" && !skill.endsWith("-lore"));
      expect(fixed.sort(), record.name).toEqual(publishedSkills(record));
    }
  });

  test("give the benefit that the class's proficiencies call for", () => {
    const own = { Alchemist: "alchemist", Monk: "monk", Champion: "martial" };
    for (const { name, system } of loadData("pf2e/classes.json")) {
      const martial = system.attacks.martial ? "martial" : "simple";
      expect(rowOf(name).benefit, name).toBe(own[name] ?? (system.spellcasting ? "spellcaster" : martial));
    }
  });

  test("cast with the key attribute, but for the magus, and ask only for subclasses that the class has", () => {
    for (const { name, system } of loadData("pf2e/classes.json")) {
      const { benefit, attribute, subclass } = rowOf(name);
      if (benefit === "spellcaster")
        expect(attribute, name).toBe(name === "Magus" ? "int" : (system.keyAbility.value[0] ?? "chosen"));
      const features = Object.values(system.items).map((feature) => feature.name.toLowerCase().replace(" ", "-"));
      if (subclass) expect(features.join(), name).toContain(subclass);
    }
  });

  test("use the tags by which the class features offer their subclasses", () => {
    const rules = JSON.stringify(loadData("pf2e/class-features.json").map(({ system }) => system.rules));
    for (const { name, subclass } of table.filter((row) => row.subclass && row.subclass !== "deity")) {
      expect(rules).toContain(`item:tag:${name.toLowerCase()}-${subclass}"`);
    }
  });
});

describeBrowserData("every published class", () => {
  test("can be apprenticed to and graduated into, leaving nothing of level 0", async () => {
    const page = await openLevelZero({ track: "apprentice" });
    await addPublishedPacks(page, ["classes", "classFeatures", "equipment"]);
    const results = await page.evaluate(async () => {
      const classes = await game.packs.get("pf2e.classes").getDocuments();
      const results = {};
      for (const { name, system } of classes) {
        const actor = await build(await novice(name), { class: name });
        const apprentice = {
          skills: trained(actor).length,
          cantrips: actor.itemTypes.spell.length,
          hp: actor.system.attributes.hp.max,
        };
        await api.takeFirstClass(actor, name, system.keyAbility.value.at(-1));
        await api.graduate(actor);
        const { problems } = await api.progress(actor);
        const names = itemNames(actor);
        results[name] = {
          apprentice,
          hp: actor.system.attributes.hp.max - actor.system.abilities.con.mod,
          gp: actor.inventory.coins.goldValue,
          lores: actor.itemTypes.lore.map((lore) => lore.name),
          amiss: [
            ...problems,
            ...(await api.pending(actor)),
            ...actor.items.filter((item) => item.flags["variant-progression"]).map((item) => item.name),
            ...names.filter((item, index) => names.indexOf(item) < index),
          ],
        };
        await actor.delete();
      }
      return results;
    });
    for (const { name, system } of loadData("pf2e/classes.json")) {
      const { skills, benefit } = rowOf(name);
      expect(results[name], name).toEqual({
        apprentice: { skills: 1 + 3 + skills.length, cantrips: benefit === "spellcaster" ? 2 : 0, hp: 9 },
        hp: 8 + system.hp,
        gp: 5,
        lores: name === "Commander" ? ["Warfare Lore"] : [],
        amiss: [],
      });
    }
  }, 90_000);
});
