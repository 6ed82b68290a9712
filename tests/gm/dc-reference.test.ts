import { beforeAll, expect, test } from "vitest";
import { call, dismissRules, switchOn } from "../shared/support";
import { describeBrowser, joinTable, openTable, settle } from "../support";
import { expectPresentable, lastNotification, select } from "./support";

describeBrowser("the DC reference", () => {
  let page;
  let reference;
  beforeAll(async () => {
    page = await openTable({ system: "sf2e", foundry: 14 });
    reference = page.locator("#vp-dcReference");
    await call(page, "open", "dcReference");
  });

  const simpleDcs = () => expect.poll(() => reference.locator('[data-section="simple"] strong').allInnerTexts());
  const lastLink = (tab) => tab.locator(".chat-log a.inline-check").last();

  test("shows the tables of the world as it is now", async () => {
    await simpleDcs().toEqual(["10", "15", "20", "30", "40"]);
    await switchOn(page, "noLevel");
    await simpleDcs().toEqual(["10", "15", "20", "25", "30"]);
    expect(await reference.innerText()).toContain("15, 20, 25, and 30");
    await expectPresentable(page, "dcReference");
  });

  test("posts a DC in one click that is not reduced again, and that players roll against unseen", async () => {
    await select(page, "Mire Warden");
    await reference.getByLabel("Check", { exact: false }).first().selectOption("Computers");
    await reference.getByRole("button", { name: "Legendary" }).click();
    expect(await lastLink(page).innerText()).toBe("DC 30 Computers");

    const player = await joinTable(page, { user: "player" });
    await dismissRules(player);
    expect((await player.locator(".chat-log .vp-card").last().innerText()).split(/\s+/)).toEqual([
      "Check",
      "Computers",
    ]);
    await lastLink(player).click();
    await settle(page, player);
    await expect.poll(() => page.locator(".chat-log .target-dc").allInnerTexts()).toEqual(["DC 30"]);
    await expect(call(player, "postCheck", { level: 1, check: "will" })).rejects.toThrow("Only a GM");
    await expect(call(player, "open", "dcReference")).rejects.toThrow("Only a GM");
    await player.close();
  });

  test("adds rarity, and keeps a Lore's name as text", async () => {
    await reference.locator("[name=check]").selectOption("lore");
    await reference.getByRole("button", { name: "Level 9 " }).click();
    await lastNotification(page).toBe("Lore: enter a value first.");
    await reference.locator("[name=lore]").fill("Bog|dc:1]");
    await reference.getByLabel("Rarity").selectOption("rare");
    await reference.getByRole("button", { name: "Level 9 22" }).click();
    await expect.poll(() => lastLink(page).innerText()).toBe("DC 22 Bog Dc 1 Lore");
    await expect(call(page, "postCheck", { level: 1, check: "juggling" })).rejects.toThrow("check: “juggling” is not");
    await expect(call(page, "dc", { level: 26 })).rejects.toThrow("level: must be at most 25, not 26.");
  });

  test("is refused in another system", async () => {
    await expect(call(await openTable({ system: "plain" }), "dc", { level: 1 })).rejects.toThrow(
      "only in a Pathfinder",
    );
  });
});
