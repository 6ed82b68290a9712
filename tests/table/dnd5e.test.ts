import { expect, it } from "vitest";
import { describeBrowser, openTable, screenshot } from "../support";

const numbers = (page, name) =>
  page.evaluate((name) => {
    const { details, attributes } = game.actors.getName(name).system;
    return { level: details.level, prof: attributes.prof, hp: attributes.hp.value, max: attributes.hp.max };
  }, name);

describeBrowser.each([13, 14])("the dnd5e stand-in on Foundry %i", (foundry) => {
  it("levels through a manager that discards whatever was granted while it was open", async () => {
    const page = await openTable({ system: "dnd5e", foundry, user: "player" });
    expect(await numbers(page, "Sable Quill")).toEqual({ level: 3, prof: 2, hp: 17, max: 17 });
    await page.locator("#actors").getByText("Sable Quill").click();
    await screenshot(page, ".sheet", "dnd5e");
    const changeLevel = async (level) => {
      await page.getByLabel("Wizard level").fill(level);
      await page.keyboard.press("Tab");
    };
    await changeLevel("5");
    await page.locator(".advancement").waitFor();
    await page.evaluate(() =>
      Item.create({ name: "Late gift", type: "loot" }, { parent: game.actors.getName("Sable Quill") }).then(() => {}),
    );
    await page.getByRole("button", { name: "Complete" }).click();
    await page.locator(".advancement").waitFor({ state: "detached" });
    expect(await numbers(page, "Sable Quill")).toEqual({ level: 5, prof: 3, hp: 27, max: 27 });
    await changeLevel("2");
    await expect.poll(() => numbers(page, "Sable Quill")).toEqual({ level: 2, prof: 2, hp: 12, max: 12 });
    expect(await page.evaluate(() => game.actors.getName("Sable Quill").items.map(({ name }) => name))).toEqual([
      "Wizard",
    ]);
  });

  it("fires each member's rest hooks inside the group's, or none when the group only asks", async () => {
    const page = await openTable({ system: "dnd5e", foundry });
    const hooks = (autoRest) =>
      page.evaluate(async (autoRest) => {
        const fired = [];
        for (const hook of ["longRest", "restCompleted", "groupRestCompleted"])
          Hooks.on(`dnd5e.${hook}`, ({ type }) => void fired.push(`${type} ${hook}`));
        await game.actors.party.longRest({ dialog: false, autoRest });
        return fired;
      }, autoRest);
    const member = ["character longRest", "character restCompleted"];
    expect(await hooks(true)).toEqual(["group longRest", ...member, ...member, ...member, "group groupRestCompleted"]);
    expect(await hooks(false)).toEqual(["group longRest", "group groupRestCompleted"]);
  });
});
