import { expect, it } from "vitest";
import { configOf } from "../shared/support";
import { describeBrowser } from "../support";
import { call, configure, tableWith } from "../twenty-sided/support";

/** The Mage's first gem, whose row is rolled on 1 to 4. */
async function openFirstGem() {
  const { page } = await tableWith("plain", 1);
  await call(page, "open", "gameData");
  const window = page.locator("#vp-gameData");
  await window.getByRole("button", { name: "Gems", exact: true }).click();
  const field = (name) => window.locator(`[name="gemTables.mage.0.${name}"]`);
  await field("name").waitFor();
  const redraw = () => page.evaluate(() => foundry.applications.instances.get("vp-gameData").refresh());
  async function saved() {
    await window.getByRole("button", { name: "Save" }).click();
    await window.getByText("Everything is saved.").waitFor();
    return (await configOf(page)).twentySided.gemTables.mage[0];
  }
  return { page, window, field, redraw, saved };
}

describeBrowser("a field that is in use during a redraw", () => {
  it("stays selected after Tab, so that typing replaces its number", async () => {
    const { page, field, redraw } = await openFirstGem();
    await field("from").fill("2");
    await page.keyboard.press("Tab");
    await redraw();
    await page.keyboard.type("3");
    expect([await field("from").inputValue(), await field("to").inputValue()]).toEqual(["2", "3"]);
  });

  it("keeps the caret where it was put", async () => {
    const { page, field, redraw } = await openFirstGem();
    for (const [name, typed, expected] of [
      ["to", "10", "120"],
      ["name", "Rby", "Rb2y"],
    ]) {
      await field(name).fill(typed);
      await page.keyboard.press("Enter");
      await page.keyboard.press("ArrowLeft");
      await redraw();
      await page.keyboard.type("2");
      expect(await field(name).inputValue()).toBe(expected);
    }
  });

  it("keeps half-typed text as it is, and saves the whole of it", async () => {
    const { page, field, redraw, saved } = await openFirstGem();
    await field("name").fill("Fire ");
    await redraw();
    await redraw();
    await page.keyboard.type("Opal");
    expect(await saved()).toEqual({ from: 1, to: 4, name: "Fire Opal" });
  });

  it("shows what changed meanwhile once it is left, even with its edit taken back", async () => {
    const { page, window, field, redraw } = await openFirstGem();
    const { gemTables } = (await configOf(page)).twentySided;
    await field("name").press("End");
    await page.keyboard.type("x");
    gemTables.mage[1].name = "Jet";
    await configure(page, { gemTables });
    await redraw();
    await page.keyboard.press("Backspace");
    await page.keyboard.press("Tab");
    await expect.poll(() => window.locator('[name="gemTables.mage.1.name"]').inputValue()).toBe("Jet");
    expect(await field("name").inputValue()).toBe(gemTables.mage[0].name);
  });

  it("shows the standing value, selected, in place of a refused one", async () => {
    const { page, field, redraw } = await openFirstGem();
    await field("to").fill("2.5");
    await page.keyboard.press("Enter");
    await redraw();
    expect(await field("to").inputValue()).toBe("4");
    await page.keyboard.type("3");
    expect(await field("to").inputValue()).toBe("3");
  });
});
