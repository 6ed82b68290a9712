import { expect, it } from "vitest";
import {
  describeBrowser,
  expectAccessible,
  expectFits,
  joinTable,
  openTable,
  reloadTable,
  screenshot,
  settle,
} from "../support";

describeBrowser("a visitor to the practice table", () => {
  it("opens a sheet, edits it, rolls, and finds it all again in another tab and after a reload", async () => {
    const gm = await openTable({ system: "plain" });
    const player = await joinTable(gm, { user: "player" });
    await player.locator("#actors").getByRole("button", { name: "Wren Tallow" }).click();
    await player.getByLabel("system.level").fill("4");
    await player.keyboard.press("Tab");
    await player.evaluate(() => sandbox.fixDice([17]));
    await player.getByRole("button", { name: "Roll a d20" }).click();
    await expect.poll(() => gm.locator(".dice-total").allTextContents()).toEqual(["17"]);
    await expectFits(player, ".application.sheet");
    await expectAccessible(player, ".application.sheet");
    await expectAccessible(gm, "#interface");
    await screenshot(player, "body", "table");

    await settle(gm);
    await reloadTable(gm);
    expect(await gm.evaluate(() => game.actors.getName("Wren Tallow").system.level)).toBe(4);
    expect(await gm.locator(".dice-total").allTextContents()).toEqual(["17"]);
  });

  it("imports an exported actor, and says why another file is not one", async () => {
    const page = await openTable({ system: "plain", world: "empty" });
    const exported = JSON.stringify(
      { name: "<b>Émile</b>", type: "character", system: { level: 3 }, items: [] },
      null,
      2,
    );
    const files = { "actor.json": `\uFEFF${exported.replaceAll("\n", "\r\n")}`, "notes.json": "[1]" };
    const chooser = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "Import Actor" }).click();
    await (
      await chooser
    ).setFiles(
      Object.entries(files).map(([name, text]) => ({ name, mimeType: "application/json", buffer: Buffer.from(text) })),
    );
    expect(await page.locator(".notification.error").textContent()).toBe(
      "notes.json was not imported: it is not an exported actor",
    );
    await expect.poll(() => page.locator("#actors .entry-name span").allTextContents()).toEqual(["<b>Émile</b>"]);
  });

  it("starts an encounter with the selected tokens", async () => {
    const page = await openTable({ system: "plain" });
    await page.locator("#board").getByText("Wren Tallow").click();
    await page
      .locator("#board")
      .getByText("Bog Lurker")
      .click({ modifiers: ["Shift"] });
    await page.getByRole("button", { name: "Combat" }).click();
    await page.getByRole("button", { name: "Add selected" }).click();
    await page.evaluate(() => sandbox.fixDice([3, 12]));
    await page.getByRole("button", { name: "Begin" }).click();
    await page.getByText("Round 1").waitFor();
    expect(await page.locator(".combatant .token-name").allTextContents()).toEqual(["Bog Lurker", "Wren Tallow"]);
  });
});
