import { expect, it } from "vitest";
import { describeBrowser, expectAccessible, expectFits, screenshot, settle } from "../support";
import { dismissRules, warnings } from "../shared/support";
import { asPlayer, configure, option, press, setLevel, tiersTable } from "./support";

const OUR_DIALOG = "form[id^=vp-levelUp]";
const LEVEL_UP = ".application:has(.nimble-hit-point-selection)";

const startLevelUp = (page, name) =>
  page.evaluate((name) => void (globalThis.done = hero(name).triggerLevelUp()), name);

async function submit(page) {
  await page.getByRole("button", { name: "Submit" }).click();
  await page.evaluate(() => done);
}

const stateOf = (page, name) =>
  page.evaluate((name) => {
    const { levels, system, _source } = hero(name);
    const pick = (skills, field) =>
      Object.fromEntries(Object.entries(skills).map(([key, skill]) => [key, skill[field]]));
    const { value, max } = system.attributes.hp;
    const points = Object.values(pick(_source.system.skills, "points")).reduce((sum, spent) => sum + spent);
    return { level: levels.character, hp: [value, max], points, ...pick(system.skills, "mod") };
  }, name);

describeBrowser("Nimble's level-up under tiers", () => {
  it.each([
    { foundry: 13, libwrapper: "off" },
    { foundry: 14, libwrapper: "on" },
  ])("levels a Savant at +13 with a tier in place of the point, and back (%o)", async (address) => {
    const gm = await tiersTable({}, { adopted: ["Korga"], ...address });
    const page = await asPlayer(gm, "player2");
    await dismissRules(page);
    const before = await stateOf(page, "Korga");
    expect(before).toMatchObject({ level: 13, might: 13, perception: 3, points: 16, hp: [89, 89] });

    await startLevelUp(page, "Korga");
    await option(page, "increase", "perception").click();
    expect(await page.getByText("More Skilled").isVisible()).toBe(false);
    expect(await page.locator(LEVEL_UP).textContent()).toMatch(/Take Average \(7\).*Nimble gives 6.*Safe Rest/s);
    await page.getByLabel("Take Average").check();
    await expectAccessible(page, ".vp-tier-step");
    await expectFits(page, LEVEL_UP);
    await screenshot(page, LEVEL_UP, "nimble-level-up");
    await submit(page);
    const after = { ...before, level: 14, perception: 5, hp: [96, 96] };
    expect(await stateOf(page, "Korga")).toEqual(after);
    expect(await page.locator(".roll__total").allTextContents()).toEqual(["7"]);
    expect(await page.locator(OUR_DIALOG).count()).toBe(0);

    await page.evaluate(() => hero("Korga").revertLastLevelUp());
    expect(await stateOf(page, "Korga")).toEqual(before);
    await startLevelUp(page, "Korga");
    expect(await option(page, "increase", "perception").getAttribute("aria-pressed")).toBe("true");
    await page.evaluate(() => sandbox.fixDice([3, 7]));
    await submit(page);
    expect(await stateOf(page, "Korga")).toEqual(after);
    await settle(gm);
    expect(await stateOf(gm, "Korga")).toEqual(after);
    expect(await warnings(page)).toEqual([]);
  });

  it("survives a change of stat, spends nothing on Escape, and lets a tier wait", async () => {
    const page = await tiersTable({ fixedHp: "system" }, { adopted: ["Wren"] });
    await startLevelUp(page, "Wren");
    await option(page, "down", "insight").click();
    await option(page, "up", "finesse").click();
    await submit(page);
    expect(await stateOf(page, "Wren")).toMatchObject({ level: 7, finesse: 9, insight: 2, points: 9 });

    const writes = await page.evaluate(() => sandbox.writes);
    await startLevelUp(page, "Wren");
    await option(page, "increase", "lore").click();
    await page.keyboard.press("Escape");
    await page.evaluate(() => done);
    expect(await page.evaluate(() => sandbox.writes)).toBe(writes);

    await startLevelUp(page, "Wren");
    await option(page, "increase", "lore").waitFor();
    await page.getByLabel("Will").check();
    await expect.poll(() => option(page, "increase", "insight").innerText()).toMatch(/\+3 → \+5/);
    await page.getByLabel("Dexterity").check();
    await expect.poll(() => option(page, "increase", "insight").innerText()).toMatch(/\+2 → \+4/);
    await page.getByRole("button", { name: "Submit" }).click();
    await page.getByRole("button", { name: "Yes" }).click();
    await page.evaluate(() => done);
    expect(await stateOf(page, "Wren")).toMatchObject({ level: 8, finesse: 10, lore: -1, points: 9 });
    expect(await page.evaluate(async () => (await api.pending(hero("Wren"))).map(({ level }) => level))).toEqual([8]);
    expect(await page.locator(OUR_DIALOG).count()).toBe(0);
  });

  it("leaves the skill point to a hero who has not adopted tiers, and to a dialog that it cannot read", async () => {
    const page = await tiersTable({}, { adopted: ["Korga"] });
    const addPoint = page.getByRole("row", { name: "Arcana" }).getByRole("button", { name: "+" });
    await startLevelUp(page, "Bram");
    await addPoint.click();
    await submit(page);
    expect(await stateOf(page, "Bram")).toMatchObject({ level: 2, points: 5 });
    await page.locator(OUR_DIALOG).waitFor();
    await page.keyboard.press("Escape");

    await page.evaluate(() => {
      const rename = (_app, element) => element.querySelector("table").classList.remove("nimble-skill-config-table");
      Hooks.events.renderGenericDialog.unshift({ fn: rename });
    });
    await startLevelUp(page, "Korga");
    await addPoint.click();
    await submit(page);
    expect(await stateOf(page, "Korga")).toMatchObject({ level: 14, might: 13, points: 17 });
    await option(page.locator(OUR_DIALOG), "increase", "perception").waitFor();
    expect(await warnings(page)).toEqual([expect.stringContaining("level-up")]);
  });
});

describeBrowser("a level set by a macro", () => {
  it("opens our dialog for whoever raised it, and not when it falls", async () => {
    const page = await tiersTable({}, { adopted: ["Wren"] });
    await setLevel(page, "Wren", 10);
    await option(page.locator(OUR_DIALOG), "increase", "lore").first().waitFor();
    await page.keyboard.press("Escape");
    await setLevel(page, "Wren", 9);
    await page.evaluate(() => hero("Wren").sheet.render(true));
    await page.locator(".vp-badge").waitFor();
    expect(await page.locator(OUR_DIALOG).count()).toBe(0);
  });
});

async function begin(page, name) {
  await page.evaluate(() => CONFIG.Actor.documentClass.createDialog());
  await page.getByLabel("Character Name").fill(name);
  for (const name of ["Hunter", "Halfling", "Confirm Stat Assignments"])
    await page.getByRole("button", { name, exact: true }).click();
}

describeBrowser("switching tiers off while one of Nimble's dialogs is open", () => {
  it("closes a level-up, which has changed nothing", async () => {
    const page = await tiersTable({}, { adopted: ["Korga"] });
    await startLevelUp(page, "Korga");
    await option(page, "increase", "perception").click();
    await configure(page, { state: "off" });
    await page.evaluate(() => done);
    expect(await stateOf(page, "Korga")).toMatchObject({ level: 13, points: 16 });
    expect(await warnings(page)).toEqual([expect.stringContaining("Level Korga up again")]);
  });

  it("gives a new hero their skill points back", async () => {
    const page = await tiersTable({}, { adopted: [] });
    await begin(page, "Pip");
    await option(page, "start.1", "stealth").click();
    await configure(page, { state: "off" });
    await press(page, "Create Character");
    await page.waitForFunction(() => hero("Pip"));
    await expect.poll(() => stateOf(page, "Pip")).toMatchObject({ level: 1, points: 4 });
  });
});

describeBrowser("Nimble's character creation under tiers", () => {
  it("takes tier choices for the chosen trait in place of points, and gives the step back when off", async () => {
    const page = await tiersTable({}, { adopted: [] });
    await begin(page, "Pip");
    await option(page, "start.1", "stealth").click();
    await option(page, "start.2", "finesse").click();
    await option(page, "start.3", "insight").click();
    expect(await page.getByText("Common").isVisible()).toBe(true);
    await screenshot(page, ".application", "nimble-creation");
    await page.getByRole("button", { name: "Create Character" }).click();
    await expect.poll(() => page.evaluate(() => hero("Pip")?.system.skills.stealth.mod)).toBe(6);
    expect(await stateOf(page, "Pip")).toMatchObject({ level: 1, finesse: 4, insight: 4, arcana: -1, points: 0 });
    expect(await page.locator(OUR_DIALOG).count()).toBe(0);

    await page.keyboard.press("Escape");
    await configure(page, { state: "off" });
    await begin(page, "Odo");
    expect(await page.getByRole("button", { name: "Arcana 4" }).isVisible()).toBe(true);
  });

  it("leaves a wizard that it cannot read alone, and proposes tiers afterwards", async () => {
    const page = await tiersTable({}, { adopted: [] });
    await page.evaluate(() => {
      const rename = (_app, element) => element.querySelector("[id$=stage-6]")?.removeAttribute("id");
      Hooks.events.renderCharacterCreationDialog.unshift({ fn: rename });
    });
    await begin(page, "Odo");
    await press(page, "Arcana 4");
    await press(page, /Confirm Skill/);
    await press(page, "Create Character");
    await page.locator(OUR_DIALOG).locator(".vp-adoption").waitFor();
    expect(await stateOf(page, "Odo")).toMatchObject({ level: 1, arcana: 3, points: 4 });
    expect(await warnings(page)).toEqual([expect.stringContaining("creation")]);
  });
});
