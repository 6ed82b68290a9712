import { expect, it } from "vitest";
import { drop } from "../gm/support";
import { configOf } from "../shared/support";
import { describeBrowser, expectAccessible, expectFits, screenshot } from "../support";
import { classesWith } from "./career";
import {
  call,
  choose,
  configure,
  createItem,
  itemNames,
  offered,
  owed,
  play,
  roll,
  setLevel,
  setUp,
  stateOf,
  tableWith,
} from "./support";

const settings = async (page) => (await configOf(page)).twentySided;
const systemData = (page, name) => page.evaluate((name) => game.actors.getName(name).system, name);

async function openEditor(page, tab) {
  await call(page, "open", "gameData");
  const window = page.locator("#vp-gameData");
  await window.getByRole("button", { name: tab, exact: true }).click();
  await window.getByRole("button", { name: tab, exact: true, pressed: true }).waitFor();
  return window;
}

async function inspect(page, name) {
  await expectAccessible(page, "#vp-gameData");
  await expectFits(page, "#vp-gameData");
  await screenshot(page, "#vp-gameData", `data-${name}`);
}

async function save(window) {
  await window.getByRole("button", { name: "Save" }).click();
  await window.getByText("Everything is saved.").waitFor();
}

describeBrowser.each(["plain", "dnd5e"])("the data that the GM supplies on %s", (system) => {
  it("takes Features by paste and by drop, and names a bad row without changing anything", async () => {
    const { page, hero } = await tableWith(system, 4);
    const uuid = await createItem(page, system, "Beacon");
    const window = await openEditor(page, "Classes");
    await window.getByRole("button", { name: "Slayer" }).click();
    await window.getByRole("button", { name: "Slayer", pressed: true }).waitFor();
    const paste = async (text) => {
      await window.getByLabel("Paste from a spreadsheet").fill(text);
      await window.getByRole("button", { name: "Add these rows" }).click();
    };
    await paste("Track\t1\nBane\tsecond");
    expect(await window.getByRole("alert").innerText()).toBe(
      "Row 2 (Bane): the Level must be a whole number from 1 to 20, not “second”.",
    );
    expect([await window.locator(".vp-ability").count(), await window.locator("[name=pasted]").inputValue()]).toEqual([
      0,
      "Track\t1\nBane\tsecond",
    ]);

    await paste("Feature\tLevel\tOptions\nTrack\t1\tBeasts | Dragons [Bane]\nBane\t2\t");
    await window.getByRole("button", { name: "Edit Track" }).click();
    await window.getByLabel("Description").fill("Follow any trail.");
    await page.keyboard.press("Tab");
    await drop(window, uuid, "Item");
    await window.getByText("Linked", { exact: true }).waitFor();
    await inspect(page, "classes");
    await save(window);
    expect((await settings(page)).classes[12].features).toMatchObject([
      {
        name: "Track",
        level: 1,
        description: "Follow any trail.",
        options: [{ name: "Beasts" }, { requires: ["Bane"] }],
      },
      { name: "Bane", level: 2 },
      { name: "Beacon", level: 1 },
    ]);

    await call(page, "party.award", `@${hero}`, "option");
    const [{ id }] = await call(page, "pending", `@${hero}`);
    await call(page, "save", `@${hero}`, [
      { id, value: "Slayer" },
      { id: id.replace(/class$/, "feature"), value: "Beacon" },
    ]);
    expect(await itemNames(page, hero)).toEqual(["Beacon"]);
    await call(page, "party.undo");
    expect(await itemNames(page, hero)).toEqual([]);
    await expect(call(page, "twentySided.pasteFeatures", null, "Class,Name,Level\nSlyer,Rite,3")).rejects.toThrow(
      "Row 2: there is no Class named “Slyer”",
    );
  });

  it("refuses a gem table with a gap, and keeps the edit to be put right", async () => {
    const { page, hero } = await tableWith(system, 1);
    await page.evaluate(() =>
      RollTable.create({
        name: "Fates",
        formula: "1d2",
        results: [
          { range: [1, 1], name: "Storm" },
          { range: [2, 2], name: "Crown" },
        ],
      }).then(Boolean),
    );
    const before = await settings(page);
    const window = await openEditor(page, "Gems");
    const mage = window.getByRole("group", { name: "Mage" });
    await mage.getByLabel("Row 1: highest roll").fill("3");
    await window.getByRole("button", { name: "Save" }).click();
    expect(await window.getByRole("alert").innerText()).toMatch(/mage.*gap.*roll of 4/);
    expect(await settings(page)).toEqual(before);
    await inspect(page, "gems");
    await mage.getByLabel("Row 2: lowest roll").fill("4");
    await save(window);
    expect((await settings(page)).gemTables.mage.slice(0, 2)).toMatchObject([{ to: 3 }, { from: 4 }]);

    await openEditor(page, "Skill Bonus");
    await window.getByLabel("Level 2", { exact: true }).fill("2");
    await inspect(page, "skill-bonus");
    await openEditor(page, "Feats and Fate");
    await window.getByLabel("Draw from Fate table").selectOption({ label: "Fates" });
    await inspect(page, "feats");
    await save(window);
    await call(page, "party.milestone");
    if (system === "dnd5e") await setLevel(page, system, hero, 2);
    await choose(page, hero, "level2.pick1", "fate");
    await roll(page, hero, "level2.fate.draw", 2);
    expect([await offered(page, hero, "level2.fate"), (await stateOf(page, hero)).skillBonus]).toEqual([["Crown"], 2]);
  });

  it("keeps every choice and item when a Class or Feature is renamed, and takes items back with the Main Class", async () => {
    const { page, hero } = await tableWith(system, 1, { mainClass: null });
    const [cry, trail] = [await createItem(page, system, "War Cry"), await createItem(page, system, "Trail")];
    const classes = classesWith({
      Warrior: { features: [{ name: "War Cry", level: 2, uuid: cry }] },
      Slayer: { features: [{ name: "Track", uuid: trail, options: [{ name: "Beasts" }, { name: "Dragons" }] }] },
    });
    await configure(page, { classes });
    await choose(page, hero, "level1.class", "Warrior");
    await setLevel(page, system, hero, 2);
    await play(page, hero, "heroic");
    await call(page, "party.award", `@${hero}`, "option");
    await play(page, hero, "Slayer");

    const window = await openEditor(page, "Classes");
    const rename = async (from, to) => {
      await window.locator(`input[value="${from}"]`).fill(to);
      await page.keyboard.press("Tab");
      await window.locator(`input[value="${to}"]`).waitFor();
    };
    for (const [from, to] of [
      ["Warrior", "Knight"],
      ["Slayer", "Hunter"],
    ]) {
      await window.getByRole("button", { name: from }).click();
      await rename(from, to);
    }
    await rename("Track", "Pursue");
    await save(window);
    const { state, problems } = await call(page, "progress", `@${hero}`);
    expect([await owed(page, hero), problems]).toEqual([[], []]);
    expect(state.twentySided).toMatchObject({
      mainClass: "Knight",
      multiclasses: [{ name: "Hunter", level: 1 }],
      lists: [{ owner: "Trait of Power" }, { owner: "Pursue", value: "Beasts" }],
    });
    await setUp(page, hero, { intuition: 1 });
    expect(await itemNames(page, hero)).toEqual(["War Cry", "Trail"]);

    await setUp(page, hero, { mainClass: "Bard" });
    expect([await itemNames(page, hero), await owed(page, hero)]).toEqual([["Trail"], []]);
  });

  it("reads Intuition from a mapped field, and refuses a missing one by name", async () => {
    const { page, hero } = await tableWith(system, 1);
    const [intuition, expected] = system === "plain" ? ["system.intuition", 2] : ["system.abilities.str.mod", 3];
    const before = await settings(page);
    await expect(configure(page, { mapping: { intuition: "system.insight" } })).rejects.toThrow(
      "no field “system.insight”",
    );
    expect(await settings(page)).toEqual(before);
    const window = await openEditor(page, "Actor fields");
    await window.getByLabel("Preview with").selectOption({ label: hero });
    await window.getByLabel("Intuition").fill(intuition);
    expect(await window.locator("[data-preview=intuition]").innerText()).toBe(String(expected));
    await page.keyboard.press("Tab");
    await inspect(page, `mapping-${system}`);
    await save(window);
    expect((await stateOf(page, hero)).intuition).toBe(expected);
  });
});

describeBrowser("fields mapped on a system that the module does not know", () => {
  it("previews a mapping as it is typed, refuses a missing field, and writes only what is mapped", async () => {
    const { page, hero } = await tableWith("plain", 3, { maxHp: 20 });
    await call(page, "party.milestone");
    await choose(page, hero, "level4.pick1", "heroic");
    expect(await stateOf(page, hero)).toMatchObject({ level: 4, maxHp: 30 });

    const window = await openEditor(page, "Actor fields");
    await window.getByLabel("Preview with").selectOption({ label: hero });
    await window.getByLabel("Intuition").fill("system.insight");
    expect(await window.locator("[data-preview=intuition]").innerText()).toContain(
      "there is no field “system.insight”",
    );
    await window.getByLabel("Intuition").fill("system.intuition");
    expect(await window.locator("[data-preview=intuition]").innerText()).toBe("2");
    await page.keyboard.press("Tab");
    await window.getByLabel("Maximum HP").fill("system.hp.max");
    await inspect(page, "mapping");
    await save(window);
    await expect(setUp(page, hero, { intuition: 5 })).rejects.toThrow("comes from the game system's sheet");

    const before = await systemData(page, hero);
    await call(page, "party.milestone");
    await choose(page, hero, "level5.pick1", "feat");
    await roll(page, hero, "level5.hp", 4);
    expect(await systemData(page, hero)).toEqual({ ...before, hp: { value: 10, max: 14 } });
    await call(page, "party.undo");
    expect([await systemData(page, hero), (await stateOf(page, hero)).level]).toEqual([before, 4]);
  });

  it("follows a mapped Level, and leaves its hit points to the system", async () => {
    const { page, hero } = await tableWith("plain", 1);
    await configure(page, { mapping: { level: "system.level" } });
    await call(page, "party.milestone");
    expect(await stateOf(page, hero)).toMatchObject({ level: 1, levelsOwed: 1 });
    await page.evaluate((name) => game.actors.getName(name).update({ "system.level": 2 }).then(Boolean), hero);
    await page.getByText("Count this Level's Hit Die as 10 on the character sheet.").waitFor();
    await page.getByText("Level 1 → 2").waitFor();
    expect(await stateOf(page, hero)).toMatchObject({ level: 2, levelsOwed: 0 });
    await call(page, "party.undo");
    expect([(await systemData(page, hero)).level, await owed(page, hero)]).toEqual([1, []]);
  });

  it("adds what the system's roll fell short of the Hit Die for Heroic HP", async () => {
    const { page, hero } = await tableWith("plain", 1);
    await configure(page, { mapping: { level: "system.level", maxHp: "system.hp.max" } });
    await call(page, "party.milestone");
    await page.evaluate(
      (name) => game.actors.getName(name).update({ "system.level": 2, "system.hp.max": 14 }).then(Boolean),
      hero,
    );
    for (const value of ["heroic", "4"]) await page.locator(`.vp-option[data-value="${value}"]`).click();
    await screenshot(page, "[id^=vp-levelUp].application", "top-up");
    await page.locator("[data-action=confirm]").click();
    await expect.poll(async () => (await systemData(page, hero)).hp.max).toBe(20);
    await call(page, "undo", `@${hero}`);
    expect((await systemData(page, hero)).hp.max).toBe(14);
  });
});
