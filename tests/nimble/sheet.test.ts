import { expect, it } from "vitest";
import { describeBrowser, expectAccessible, screenshot } from "../support";
import { dismissRules, warnings } from "../shared/support";
import { asPlayer, configure, tiersTable } from "./support";

const SHEET = ".nimble-sheet--player-character";

/** A row as "value own-pips lent-pips icons". */
const rowOf = (page, skill) => () =>
  page.locator(".nimble-skill", { hasText: skill }).evaluate((row) => {
    const count = (selector) => row.querySelectorAll(selector).length;
    const icons = [...row.querySelectorAll(".vp-tier-mark i")].map(({ classList }) => classList[1]);
    return [row.lastChild.textContent, count(".vp-pip-own"), count(".vp-pip-lent"), ...icons].join(" ");
  });

describeBrowser("tier marks on Nimble's sheet", () => {
  it("survive a tab switch, and follow another player's mentor and the GM's settings", async () => {
    const gm = await tiersTable({ mentoring: true }, { adopted: ["Korga"] });
    await gm.evaluate(() => api.adoptTiers(hero("Sable"), { influence: 1, arcana: 2, insight: 1 }));
    const page = await asPlayer(gm, "player");
    await dismissRules(page);
    await page.evaluate(() => hero("Sable").sheet.render(true));
    await page.locator(".vp-badge").waitFor();
    expect(await rowOf(page, "Arcana")(), "skill points count until the spread is complete").toBe("+4 0 0");

    await page.getByRole("button", { name: "Features" }).click();
    expect(await page.locator(".vp-badge").isVisible()).toBe(true);
    await page.evaluate(() => api.choose(hero("Sable"), "tiers.flexible.1", "stealth"));
    await expect.poll(() => page.locator(".vp-badge").count()).toBe(0);
    await page.getByRole("button", { name: "Core" }).click();
    await expect.poll(rowOf(page, "Arcana")).toBe("+6 2 0");
    expect(await rowOf(page, "Stealth")()).toBe("+2 0 1 fa-masks-theater");
    expect(await page.locator(".vp-tier-mark").count()).toBe(10);

    await gm.evaluate(() => api.mentor(hero("Korga"), hero("Sable"), "influence"));
    await expect.poll(rowOf(page, "Influence")).toBe("+6 1 1 fa-graduation-cap");
    expect(await page.getByRole("button", { name: "Roll Influence" }).getAttribute("aria-description")).toContain(
      "Expert, lent by Korga",
    );
    await screenshot(page, SHEET, "nimble-sheet");
    await expectAccessible(page, ".vp-sheet-tools");
    // Nimble labels its own skill buttons "Roll Arcana", leaving out the number that they show.
    await expectAccessible(page, ".nimble-skills", ["label-content-name-mismatch"]);

    await configure(gm, { mentoring: false });
    await expect.poll(rowOf(page, "Influence")).toBe("+4 1 0");
    await configure(gm, { state: "off" });
    await expect.poll(rowOf(page, "Influence")).toBe("+5 0 0");
    expect(await page.locator(`${SHEET} [class^=vp-]`).count()).toBe(0);
  });

  it("shows a Flaw as a cross, and keeps no listener for a closed sheet", async () => {
    const page = await tiersTable({}, { adopted: ["Bram"] });
    const listeners = () => page.evaluate(() => Object.values(Hooks.events).flat().length);
    const before = await listeners();
    await page.evaluate(() => hero("Bram").sheet.render(true));
    await expect.poll(rowOf(page, "Finesse")).toBe("−2 0 0 fa-xmark");
    await page.getByRole("button", { name: "Configure Skills" }).click();
    expect(await page.evaluate(() => sandbox.notifications.at(-1).message)).toContain("do not count");
    await page.evaluate(() => hero("Bram").sheet.close());
    expect(await listeners()).toBe(before);
  });

  it("appear on a sheet that was open, on another tab, when tiers were switched on", async () => {
    const page = await tiersTable({ state: "off" }, { adopted: [] });
    await page.evaluate(() => hero("Wren").sheet.render(true));
    await page.getByRole("button", { name: "Features" }).click();
    await configure(page, { state: "on" });
    await page.locator(".vp-badge").waitFor();
    await page.evaluate(() => api.adoptTiers(hero("Wren")));
    await page.getByRole("button", { name: "Core" }).click();
    await expect.poll(rowOf(page, "Finesse")).toBe("+7 2 0");
    expect(await warnings(page)).toEqual([]);
  });
});
